package action

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// turn is one action being worked out on a private copy of the character.
type turn struct {
	rs      *ruleset.Ruleset
	c       character.Character
	entries []journal.Entry
	attacks []character.Test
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

// log writes a journal entry from the sentences that are not empty, and gives
// it the dice rolled since the last one.
func (t *turn) log(tone journal.Tone, title string, details ...string) {
	var sentences []string
	for _, detail := range details {
		if detail != "" {
			sentences = append(sentences, strings.TrimSuffix(detail, "."))
		}
	}
	entry := journal.Entry{Tone: tone, Title: title, Detail: strings.Join(sentences, ". ")}
	if t.dice != nil && len(t.dice.Rolled()) > t.logged {
		entry.Dice = slices.Clone(t.dice.Rolled()[t.logged:])
		t.logged = len(t.dice.Rolled())
	}
	t.entries = append(t.entries, entry)
}

// addToLog gives the latest entry one more sentence.
func (t *turn) addToLog(sentence string) {
	entry := &t.entries[len(t.entries)-1]
	entry.Detail = strings.TrimPrefix(entry.Detail+". "+sentence, ". ")
}

// change sets a number and describes it: "Valor 3 → 2", or nothing if it stays.
func change(name string, value *int, to int) string {
	before := *value
	*value = to
	if before == to {
		return ""
	}
	return words.Capital(name) + " " + words.Change(before, to)
}

// next puts tasks ahead of whatever else is left to do.
func (t *turn) next(tasks ...character.Task) {
	t.c.Agenda = slices.Concat(tasks, t.c.Agenda)
}

// take removes the first task.
func (t *turn) take() character.Task {
	task := t.c.Agenda[0]
	if t.c.Agenda = t.c.Agenda[1:]; len(t.c.Agenda) == 0 {
		t.c.Agenda = nil
	}
	return task
}

// work performs tasks until none is left or one needs the player. A task that
// runs out of dice is wound back and keeps them, to start over when given more.
func (t *turn) work(source dice.Source) error {
	for len(t.c.Agenda) > 0 && !t.c.Pending().Waits() {
		before, written := t.c.Clone(), len(t.entries)
		task := t.take()
		t.dice, t.logged = dice.Scripted(dice.Faces(task.Dice), source), 0
		err := t.perform(task)
		if waiting, ok := errors.AsType[dice.WaitingError](err); ok {
			t.c, t.entries = before, t.entries[:written]
			t.c.Agenda[0].Dice, t.c.Agenda[0].Needs = t.dice.Rolled(), waiting.Sides
		} else if err != nil {
			return err
		}
	}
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
	case character.RollInjury:
		return t.injure(t.rs.Maiming(task.Maiming), "By the GM")
	case character.RollTrait:
		return t.rollTrait(task)
	case character.RollExpression:
		return t.rollExpression(task)
	default:
		return fmt.Errorf("the task %q has nothing to roll", task.Kind)
	}
}
