package action

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// turn is one action being worked out on a private copy of the character.
type turn struct {
	rs              *ruleset.Ruleset
	c               character.Character
	entries         []journal.Entry
	attacks, checks []roll.Test
	uses            []character.Using
	timed           []string
	// rollBefore is the roll that stood when the action began, for an ability that makes it again.
	rollBefore character.LastRoll
	// derived is set only while checking, when the character cannot change.
	derived *sheet.Sheet
	// dice serves the task at hand; logged counts those already in the journal.
	dice   *dice.Script
	logged int
}

func (t *turn) sheet() sheet.Sheet {
	if t.derived != nil {
		return *t.derived
	}
	return sheet.Derive(t.rs, t.c)
}

// log writes a journal entry, and gives it the dice rolled since the last one.
func (t *turn) log(kind journal.Kind, tone journal.Tone, title string, figures ...journal.Figure) {
	entry := journal.New(kind, tone, title, figures...)
	if t.dice != nil && len(t.dice.Rolled()) > t.logged {
		entry.Dice = slices.Clone(t.dice.Rolled()[t.logged:])
		t.logged = len(t.dice.Rolled())
	}
	t.entries = append(t.entries, entry)
}

func (t *turn) lastEntry() *journal.Entry { return &t.entries[len(t.entries)-1] }

// addToLog gives the latest entry more figures.
func (t *turn) addToLog(figures ...journal.Figure) { *t.lastEntry() = t.lastEntry().With(figures...) }

// change sets a number, and gives the figure for that.
func change(name string, value *int, to int) journal.Figure {
	before := *value
	*value = to
	return journal.Change(name, before, to)
}

func remark(text string) journal.Figure { return journal.Remark(text) }

// next puts tasks ahead of whatever else is left to do.
func (t *turn) next(tasks ...character.Task) {
	t.c.Agenda = slices.Concat(tasks, t.c.Agenda)
}

// take removes the first task.
func (t *turn) take() character.Task {
	task := t.c.Agenda[0]
	t.c.Agenda = nilIfEmpty(t.c.Agenda[1:])
	return task
}

// work performs tasks, and then what was deferred, until nothing is left or a task needs the player.
func (t *turn) work(source dice.Source) error {
	for !t.c.Pending().Waits() && len(t.c.Agenda)+len(t.c.Deferred) > 0 {
		if len(t.c.Agenda) == 0 {
			t.startDeferred()
		} else if err := t.attempt(source); err != nil {
			return err
		}
	}
	return nil
}

// attempt performs the first task. One that runs out of dice is wound back and keeps them, to start over when given more.
func (t *turn) attempt(source dice.Source) error {
	before, written := t.c.Clone(), len(t.entries)
	task := t.take()
	if task.IsFoes() {
		source = dice.ForFoes(source)
	}
	t.dice, t.logged = dice.Scripted(dice.Faces(task.Dice), source).WithTotals(task.Totals), 0
	err := t.perform(task)
	waiting, waits := errors.AsType[dice.WaitingError](err)
	if !waits {
		return err
	}
	t.c, t.entries = before, t.entries[:written]
	t.c.Agenda[0].Dice, t.c.Agenda[0].Needs = t.dice.Rolled(), waiting.Sides
	t.c.Agenda[0].More, t.c.Agenda[0].TakesTotal = waiting.More, t.dice.TakesTotal()
	return nil
}

func (t *turn) perform(task character.Task) error {
	switch task.Kind {
	case character.RollSurvival:
		return t.rollSurvival()
	case character.RollTest:
		return t.rollTest(task)
	case character.RollMaiming:
		return t.rollMaiming(task)
	case character.RollLevel:
		return t.rollLevel(task)
	case character.RollHitDie:
		return t.rerollHitDie()
	case character.RollInnate:
		return t.rollInnate()
	case character.RollInjury:
		return t.rollInjury(task)
	case character.RollTrait:
		return t.rollTrait(task)
	case character.RollExpression:
		return t.rollExpression(task)
	case character.RollCoins:
		return t.rollCoins(task.CoinDice)
	case character.RollPoints:
		return t.rollPoints(task)
	case character.RollBlow:
		return t.rollBlow(task.Test)
	case character.RollBlowDamage:
		return t.rollBlowDamage(task.Test)
	case character.RollUse:
		return t.rollUse(*task.Using)
	case character.TakeUse:
		t.letLastRollStand()
		t.takeUse(*task.Using)
		return nil
	case character.RollConditionDamage, character.RollConditionHealing:
		return t.rollCondition(task)
	case character.RollOnAnimal:
		return t.rollOnAnimal(task)
	case character.RollAnimalsBlow:
		return t.rollAnimalsBlow(task)
	case character.FinishRound:
		t.finishRound()
		return nil
	default:
		return fmt.Errorf("the task %q has nothing to roll", task.Kind)
	}
}
