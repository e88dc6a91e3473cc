package action

import (
	"cmp"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// rollDie rolls one die, or at advantage two, and gives the face that was dropped.
func (t *turn) rollDie(sides int) (kept, dropped int, err error) {
	kept, err = t.dice.Roll(sides)
	if !t.c.Momentum.Advantage {
		return kept, 0, err
	}
	if err != nil {
		return 0, 0, dice.WithMore(err, 1)
	}
	t.c.Momentum.Advantage = false
	dropped, err = t.dice.Roll(sides)
	return max(kept, dropped), min(kept, dropped), err
}

// rollBetter rolls an expression, or at advantage twice, and tells of the roll that was dropped.
func (t *turn) rollBetter(expression dice.Expr) (kept dice.Result, dropped journal.Figure, err error) {
	kept, err = expression.RollOrTotal(t.dice, 0)
	if err != nil || !t.c.Momentum.Advantage || !expression.HasDice() {
		return kept, dropped, err
	}
	t.c.Momentum.Advantage = false
	other, err := expression.RollOrTotal(t.dice, 0)
	if other.Total > kept.Total {
		kept, other = other, kept
	}
	return kept, remark("Advantage dropped " + other.String()), err
}

// remember keeps a roll, so that it can be made again. One that must stand is not kept.
func (t *turn) remember(task character.Task, failed bool) {
	t.c.LastRoll = character.LastRoll{}
	if task.Test.Final || task.Test.Verdict == roll.Passed {
		return
	}
	task = task.Unrolled()
	t.c.LastRoll = character.LastRoll{Task: task, Failed: failed}
	if task.Test.Kind == roll.DeathSaveTest {
		t.c.LastRoll.DeathSaves = t.c.Momentum.DeathSaves
	}
}

// letLastRollStand ends the chance of a reroll or a retake, as the next thing that happens does.
func (t *turn) letLastRollStand() { t.c.LastRoll = character.LastRoll{} }

// LetStand gives up any reroll or retake of a character's last roll.
func LetStand(c character.Character) Outcome {
	c.LastRoll = character.LastRoll{}
	return Outcome{Character: c}
}

// canRollAgain keeps a reroll or a retake from being an attack or a check by someone who is down.
func (t *turn) canRollAgain() error {
	if kind := t.c.LastRoll.Task.Test.Kind; kind == roll.AttackTest || kind == roll.CheckTest || t.c.LastRoll.Task.Using != nil {
		return t.needStanding()
	}
	return nil
}

// rollLastAgain takes back what the last roll did, and makes it once more.
func (t *turn) rollLastAgain(final bool) {
	last := t.c.LastRoll
	if t.c.Pending().Kind == character.FailedSave {
		last.Task = character.Task{Kind: character.RollTest, Test: t.take().Test}
	} else if last.Task.Test.Kind == roll.DeathSaveTest {
		m := &t.c.Momentum
		t.c.Dead, m.Health.Now, m.Recovered, m.DeathSaves = false, 0, false, last.DeathSaves
	}
	test := &last.Task.Test
	test.Face, test.Dropped, test.Verdict, test.Final = 0, 0, "", final
	if test.Bought {
		test.Advantage, test.Bought = "", false
	}
	t.c.LastRoll = character.LastRoll{}
	t.next(last.Task)
}

// retakes lists the unspent traits that could take a failed roll again.
func (t *turn) retakes(test roll.Test) []sheet.Trait {
	var traits []sheet.Trait
	for _, trait := range t.sheet().Traits {
		// Only the player knows whether a save is against fear; the one after surviving is not.
		applies := trait.Retakes == ruleset.RetakeAny || (trait.Retakes == ruleset.RetakeFear && test.Save != "" && !test.Survival)
		if applies && !trait.Used {
			traits = append(traits, trait)
		}
	}
	return traits
}

// Retake uses a once-a-day trait to take a failed roll again.
type Retake struct {
	always
	Trait ruleset.TraitID
}

func (a Retake) check(t *turn) error {
	test := t.c.Pending().Test
	if t.c.Pending().Kind != character.FailedSave {
		// A save has had its question; other rolls change nothing, and need none.
		if test = t.c.LastRoll.Task.Test; len(t.c.Agenda) > 0 || t.c.Dead || !t.c.LastRoll.Failed || test.IsSave() {
			return refuse(NotAsked, "no failed roll is waiting")
		}
	}
	if err := t.needUnspent(a.Trait); err != nil {
		return err
	}
	if !slices.ContainsFunc(t.retakes(test), func(trait sheet.Trait) bool { return trait.ID == a.Trait }) {
		return refuse(DoesNotApply, "%s does not retake this roll", t.rs.Trait(a.Trait).Name)
	}
	return t.canRollAgain()
}

func (a Retake) apply(t *turn) {
	t.spendTrait(a.Trait)
	t.rollLastAgain(false)
}

// Told is a reroll or a retake of a save whose outcome a table settled its own way.
type Told struct {
	always
	// Again is a Spend, a Retake or the Buy of a reroll.
	Again   Action
	Verdict roll.Verdict
}

func (a Told) check(t *turn) error {
	if a.Again == nil {
		return refuse(BadValue, "there is no save to make again")
	}
	if err := cmp.Or(t.allow(a.Again), checkOneOf("verdict", a.Verdict, roll.Passed, roll.Failed)); err != nil {
		return err
	}
	trial := &turn{rs: t.rs, c: t.c.Clone()}
	trial.start(a.Again)
	if !trial.rollingSave() {
		return refuse(BadValue, "only a save that is rolled again can be entered as passed or failed")
	}
	return nil
}

func (a Told) apply(t *turn) {
	t.start(a.Again)
	Tell{Verdict: a.Verdict}.apply(t)
}
