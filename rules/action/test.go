package action

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Circumstances are what only the player knows about a roll.
type Circumstances struct {
	// Ticks are the situations that hold, each as sheet.Situation names it.
	Ticks []ruleset.TraitID `json:"ticks"`
	// Modifier is whatever the GM adds.
	Modifier int `json:"modifier"`
}

func (c Circumstances) check(t *turn, situations []sheet.Situation) error {
	for _, id := range c.Ticks {
		offered := slices.ContainsFunc(situations, func(s sheet.Situation) bool { return s.Trait == id })
		if offered && t.c.TraitIndex(id) < 0 {
			// It is an item's or a condition's, which is never spent.
			continue
		}
		if err := t.needUnspent(id); err != nil {
			return err
		}
		if !offered {
			return refuse(DoesNotApply, "%s does not change this roll", t.rs.Trait(id).Name)
		}
	}
	return badValue(character.CheckRange("a modifier", c.Modifier, -character.MaxAmount, character.MaxAmount))
}

func (c Circumstances) onto(test roll.Test, situations []sheet.Situation) roll.Test {
	for _, situation := range situations {
		if slices.Contains(c.Ticks, situation.Trait) {
			test.Modifiers = test.Modifiers.Plus(situation.Name, situation.Amount)
			test = test.With(situation.Edge, situation.Name)
		}
	}
	test.Modifiers = test.Modifiers.Plus("circumstances", c.Modifier)
	return test
}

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
	test := a.onto(s.Check(a.On), s.Situations(a.On))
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
	Circumstances
}

// Test is the roll that the attack would make. The character must have the weapon.
func (a Attack) Test(s sheet.Sheet) roll.Test {
	weapon, _ := kit.Find(s.AllAttacks(), a.Weapon)
	test := a.onto(s.Strike(weapon), s.AttackSituations(weapon))
	test.Target = a.ArmorClass
	return test
}

func (a Attack) check(t *turn) error {
	weapon, err := findRow(t.sheet().AllAttacks(), a.Weapon)
	if err != nil {
		return err
	}
	return cmp.Or(t.needStanding(), t.needArms(weapon), checkTarget("an armor class", a.ArmorClass),
		a.Circumstances.check(t, t.sheet().AttackSituations(weapon)))
}

func (a Attack) apply(t *turn) {
	before := t.sheet()
	weapon, _ := kit.Find(before.Attacks(), a.Weapon)
	if ammunition, has := t.c.Items.AmmunitionOf(weapon); has {
		t.logRefitted(before, journal.GearKind, "Attacked with "+shortName(weapon.Name), t.takeItems(ammunition, 1))
	}
	t.begin(a.Test(before), a.Ticks)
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
	if test.Earlier > 0 {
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
	return test.Survival || (!test.Final && (t.canPay() == nil || len(t.retakes(test)) > 0))
}

// landAttack rolls the damage once, however often the d20 is rolled again, unless an ability rerolls both.
func (t *turn) landAttack(test *roll.Test) (title string, damage journal.Figure, err error) {
	if test.Target > 0 && !test.Passes() {
		return test.Title + " missed", damage, nil
	}
	if test.Dealing == "" {
		test.Dealt, test.Dealing, err = t.rollDamage(*test)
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

func (t *turn) rollDamage(test roll.Test) (dealt int, dealing string, _ error) {
	rolled, err := test.Damage.Roll(t.dice)
	dealt = max(test.LeastDamage, rolled.Total+test.DamageModifiers.Total())
	return dealt, fmt.Sprintf("Damage %s%s = %d", words.Shorten(rolled.Working, 200), test.DamageModifiers.Terms(), dealt), err
}

// rerollDamage keeps the higher of two rolls.
func (t *turn) rerollDamage(test *roll.Test) error {
	dealt, dealing, err := t.rollDamage(*test)
	dropped := min(dealt, test.Dealt)
	if dealt > test.Dealt {
		test.Dealt, test.Dealing = dealt, dealing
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
	figure.Total, figure.Die = test.Total(), dice.Die{Sides: test.Sides(), Face: test.Face}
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
