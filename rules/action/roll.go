package action

import (
	"cmp"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

// Roll rolls a dice expression into the journal.
type Roll struct {
	aside
	Expression dice.Expr
}

func (a Roll) check(*turn) error {
	if a.Expression.IsZero() {
		return refuse(BadValue, "there is nothing to roll")
	}
	return nil
}

func (a Roll) apply(t *turn) {
	t.next(character.Task{Kind: character.RollExpression, Expression: a.Expression})
}

// rollRepeats gives several totals. Advantage and rerolls are for a single roll, and pass them by.
func (t *turn) rollRepeats(expression dice.Expr) error {
	results, err := expression.RollEach(t.dice)
	if err != nil {
		return err
	}
	title, figures := journal.Rolls(results)
	t.log(journal.RollKind, journal.Plain, title, figures...)
	t.letLastRollStand()
	return nil
}

func (t *turn) rollExpression(task character.Task) error {
	if task.Expression.Times() > 1 {
		return t.rollRepeats(task.Expression)
	}
	result, dropped, err := t.rollBetter(task.Expression)
	if err != nil {
		return err
	}
	t.log(journal.RollKind, journal.Plain, "Rolled "+words.Number(result.Total), journal.Roll(result), dropped)
	if !t.c.Dead && task.Expression.HasDice() {
		t.earnOnNatural(result.Natural)
		// Only the player knows whether the roll failed.
		t.remember(task, result.Natural > 0)
	}
	return nil
}

func (t *turn) needWaitingDie() error {
	if t.c.Pending().Needs == 0 {
		return refuse(NotAsked, "no die is waiting")
	}
	return nil
}

// Face answers a waiting die with what the real one shows.
type Face struct {
	always
	Face int
}

func (a Face) check(t *turn) error {
	if err := t.needWaitingDie(); err != nil {
		return err
	}
	sides := t.c.Pending().Needs
	return badValue(dice.CheckFace(dice.Typed(a.Face, sides), sides))
}

func (a Face) apply(t *turn) {
	task := &t.c.Agenda[0]
	task.Dice = append(slices.Clip(task.Dice), dice.Die{Sides: task.Needs, Face: dice.Typed(a.Face, task.Needs)})
	task.Needs, task.More, task.TakesTotal = 0, 0, false
}

// Total answers a waiting roll with what the real dice came to, modifiers and all.
type Total struct {
	always
	Sum int
	// Natural is 1 or 20 if the d20 showed it.
	Natural int
}

func (a Total) check(t *turn) error {
	return cmp.Or(t.needWaitingDie(), a.Answers(t.c.Pending()), a.checkSave(t))
}

// checkSave refuses a total that the save's die and modifiers cannot make.
func (a Total) checkSave(t *turn) error {
	if !t.rollingSave() || len(t.c.Pending().Dice) > 0 || a.Natural != 0 {
		return nil
	}
	test := t.c.AsNextRoll(t.c.Pending().Test)
	least, most := 1+test.Modifiers.Total()+test.Bonus.Min(), roll.D20+test.Modifiers.Total()+test.Bonus.Max()
	if a.Sum < least || a.Sum > most {
		return refuse(BadValue, "that save comes to between %s and %s, not %s", words.Number(least), words.Number(most), words.Number(a.Sum))
	}
	return nil
}

// Answers says why the total will not do for a task that waits for a die, or gives nil.
func (a Total) Answers(task character.Task) error {
	if !task.TakesTotal {
		return refuse(NotAsked, "a total cannot stand for this %s, so give its face", dice.Name(task.Needs))
	}
	if a.Natural != 0 && (task.Needs != roll.D20 || (a.Natural != 1 && a.Natural != roll.D20)) {
		return refuse(BadValue, "only a d20 has a natural, which is 1 or 20")
	}
	return badValue(character.CheckRange("a total", a.Sum, -character.MaxAmount, character.MaxAmount))
}

func (a Total) apply(t *turn) { t.c.Agenda[0] = t.c.Pending().WithTotal(a.Sum, a.Natural) }

// Tell answers a waiting save with its outcome, for a table that saves another way.
type Tell struct {
	always
	Verdict roll.Verdict
}

func (a Tell) check(t *turn) error {
	if !t.rollingSave() {
		return refuse(NotAsked, "no save is waiting for its die")
	}
	return checkOneOf("verdict", a.Verdict, roll.Passed, roll.Failed)
}

func (a Tell) apply(t *turn) {
	task := t.c.Pending().Unrolled()
	task.Test.Verdict = a.Verdict
	t.c.Agenda[0] = task
}

func (t *turn) rollingSave() bool {
	pending := t.c.Pending()
	return pending.Kind == character.RollTest && pending.Test.IsSave()
}
