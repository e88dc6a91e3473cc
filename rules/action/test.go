package action

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

func (t *turn) begin(test roll.Test, ticks []ruleset.TraitID) {
	for _, trait := range t.sheet().Traits {
		if trait.Daily && slices.Contains(ticks, trait.ID) {
			t.spendTrait(trait.ID)
		}
	}
	t.next(character.Task{Kind: character.RollTest, Test: test})
}

// MakeCheck rolls a check on an attribute, on sight or on one of the rule set's numbers.
type MakeCheck struct {
	play
	On kit.Stat
	// Target is 0 for the usual one.
	Target int
	Circumstances
}

// Test is the roll that the check would make.
func (a MakeCheck) Test(s sheet.Sheet) roll.Test {
	test := a.Onto(s.Check(a.On), s.Situations(a.On))
	test.Target = cmp.Or(a.Target, test.Target)
	return test
}

func (a MakeCheck) check(t *turn) error {
	if a.Target != 0 && t.rs.Number(a.On).ID != "" {
		return refuse(BadValue, "a check that is rolled under a number has no target; give a modifier instead")
	}
	if a.On == kit.Sight && t.sheet().Blind() {
		return refuse(DoesNotApply, "a blind character makes no sight checks; if the GM allows one, check Wisdom")
	}
	return cmp.Or(t.needStanding(), checkOneOf("check on", a.On, t.sheet().Checkable()...), checkTarget("a check's target", a.Target), a.Circumstances.check(t, t.sheet().Situations(a.On)))
}

func checkTarget(what string, target int) error {
	if target == 0 {
		return nil
	}
	return checkAmount(what, target)
}

func (a MakeCheck) apply(t *turn) { t.begin(a.Test(t.sheet()), a.Ticks) }

// Attack rolls to hit with a weapon, and its damage unless it is known to miss.
type Attack struct {
	play
	Weapon kit.ID
	// ArmorClass is 0 when the GM keeps it secret.
	ArmorClass int
	// Targets is whom a table knows it to be aimed at, for what a hit carries.
	Targets character.Targets
	// Called is nil unless the player has rolled it already.
	Called *Called
	Circumstances
}

// Test is the roll that the attack would make. The character must have the weapon.
func (a Attack) Test(s sheet.Sheet) roll.Test {
	weapon, _ := s.FindAttack(a.Weapon)
	test := a.Onto(s.Strike(weapon), s.AttackSituations(weapon))
	test.Target = a.ArmorClass
	return test
}

func (a Attack) check(t *turn) error {
	weapon, has := t.sheet().FindAttack(a.Weapon)
	if !has {
		return errNoRow(character.WeaponRow)
	}
	return cmp.Or(t.needAble(), t.needArms(weapon), checkTarget("an armor class", a.ArmorClass), a.Called.check(),
		a.Circumstances.check(t, t.sheet().AttackSituations(weapon)), t.canPayActionPoints(weapon.ActionPoints), a.checkExtra(weapon.Damage))
}

func (a Attack) apply(t *turn) {
	before := t.sheet()
	weapon, _ := kit.Find(before.Attacks(), a.Weapon)
	title, paid := "Attacked with "+shortName(weapon.Name), t.payActionPoints(weapon.ActionPoints)
	if ammunition, has := t.c.Items.AmmunitionOf(weapon); has {
		t.logRefitted(before, journal.GearKind, title, t.takeItems(ammunition, 1))
		t.addToLog(paid)
	} else if paid != (journal.Figure{}) {
		t.log(journal.PowerKind, journal.Plain, title, paid)
	}
	t.begin(a.Test(before), a.Ticks)
	if a.Called != nil {
		t.c.Agenda[0] = a.Called.onto(t.c.Pending())
	}
	if !weapon.Use.IsZero() {
		using := character.Using{Name: shortName(weapon.Name), Use: weapon.Use, Targets: a.Targets}
		if a.Targets.IsZero() {
			using.Targets = character.Another()
		}
		t.c.Agenda[0].Using = &using
	}
}

func (t *turn) needStanding() error {
	if status := t.sheet().Status; status != sheet.OK {
		return refuse(DoesNotApply, "this character is %s", status)
	}
	return nil
}

func (t *turn) rollTest(task character.Task) (err error) {
	test := task.Test
	if test.Verdict == "" {
		test, err = t.throw(test)
		if err != nil {
			return err
		}
	}
	// A total that is told for a second try is that of the better one.
	if test.Earlier > 0 && !test.Summed {
		test.Face, test.Dropped = max(test.Face, test.Earlier), min(test.Face, test.Earlier)
	}
	tone, title, damage := journal.Plain, test.Name()+" passed", journal.Figure{}
	if test.Kind == roll.AttackTest {
		title, damage, err = t.landAttack(&test)
		if err != nil {
			return err
		}
		t.attacks = append(t.attacks, test)
	} else if !test.Passes() {
		tone, title = journal.Harm, test.Name()+" failed"
	}
	t.log(journal.RollKind, tone, title, working(test), damage, t.breakPeace())
	if test.Kind == roll.SaveTest {
		t.lastEntry().About = journal.Save
	}
	t.markTest(test)
	if test.Kind == roll.CheckTest {
		t.checks = append(t.checks, test)
	}
	if test.Under == 0 {
		t.earnOnNatural(test.Face)
	}
	task.Test = test
	t.remember(task, !test.Passes() || (test.Kind == roll.AttackTest && test.Target == 0))
	switch {
	case !test.Passes() && t.waitsOn(test):
		t.next(character.Task{Kind: character.FailedSave, Test: test})
	case test.Kind == roll.DeathSaveTest:
		t.countDeathSave(test.Passes())
	case test.Passes() && test.IsSave():
		t.noteSaved()
	case test.Passes():
		t.followPassed(task)
	}
	return nil
}

// throw rolls a test's die, or with an edge two, and spends any advantage that was bought.
func (t *turn) throw(test roll.Test) (roll.Test, error) {
	test = t.c.AsNextRoll(test)
	t.c.Momentum.Advantage = false
	return test.Thrown(t.dice)
}

// waitsOn reports a failure whose consequences could still be turned aside.
func (t *turn) waitsOn(test roll.Test) bool {
	if test.Kind == roll.CheckTest || test.Kind == roll.AttackTest {
		return false
	}
	return test.Survival || (!test.Final && (t.canPay() == nil || len(t.retakes(test)) > 0 || t.couldBuyOffHarm()))
}

// couldBuyOffHarm reports a use that is about to land on one who can pay for a reroll first.
func (t *turn) couldBuyOffHarm() bool {
	reroll := t.rs.PurchaseOf(ruleset.Reroll)
	return t.c.Pending().Kind == character.TakeUse && t.c.HasMomentum() && reroll.ID != "" && t.c.Valor.Points >= reroll.Cost(1)
}

// landAttack rolls the damage once, however often the d20 is rolled again, unless an ability rerolls both.
func (t *turn) landAttack(test *roll.Test) (title string, damage journal.Figure, err error) {
	if test.Target > 0 && !test.Passes() {
		return test.Title + " missed", damage, nil
	}
	if test.Dealing == "" {
		*test, err = test.WithDamage(t.dice)
	}
	if err == nil && test.Earlier > 0 {
		err = t.rerollDamage(test)
	}
	if err != nil {
		return "", damage, err
	}
	damage = journal.Figure{Text: test.Dealing, Total: test.Dealt, Roll: journal.ForDamage}
	if test.Target > 0 {
		return fmt.Sprintf("%s hit for %d", test.Title, test.Dealt), damage, nil
	}
	return fmt.Sprintf("%s: %s to hit, %d damage", test.Title, words.Number(test.Total()), test.Dealt), damage, nil
}

// rerollDamage keeps the higher of two rolls.
func (t *turn) rerollDamage(test *roll.Test) error {
	again, err := test.WithDamage(t.dice)
	dropped := min(again.Dealt, test.Dealt)
	if again.Dealt > test.Dealt {
		*test = again
	}
	test.Dealing += fmt.Sprintf(", kept over %d", dropped)
	return err
}

// working is a test as the journal keeps it.
func working(test roll.Test) journal.Figure {
	figure := journal.Figure{Text: test.Working(), Outcome: journal.Outcome(test.Outcome())}
	if test.Verdict != "" {
		return figure
	}
	figure.Total, figure.Die = test.Total(), test.Die()
	figure.Roll, figure.For = journal.ToPass, test.Name()
	if test.Under == 0 {
		figure.Natural = journal.Natural(test.Face)
	}
	if test.Kind == roll.AttackTest {
		figure.Roll = journal.ToHit
		if test.Target == 0 {
			figure.Outcome = ""
		}
	}
	return figure
}
