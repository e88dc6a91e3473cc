// Package action is the one door through which a character changes. Check says
// whether an action is allowed and why not; Apply carries it out.
package action

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Action is a change to a character.
type Action interface {
	timing() timing
	// check must not change the turn.
	check(t *turn) error
	// apply rolls nothing itself: it leaves dice to tasks, which can wait.
	apply(t *turn)
}

// timing says when an action may be taken.
type timing int

const (
	// inPlay actions need a living character and no open question.
	inPlay timing = iota
	// betweenQuestions actions are open to the dead too.
	betweenQuestions
	// anyTime actions are edits, and answers that check the question themselves.
	anyTime
)

// Actions embed one of these to state their timing.
type (
	play   struct{}
	aside  struct{}
	always struct{}
)

func (play) timing() timing   { return inPlay }
func (aside) timing() timing  { return betweenQuestions }
func (always) timing() timing { return anyTime }

// Cause is the kind of reason for a refusal.
type Cause int

// The causes.
const (
	QuestionOpen Cause = iota + 1
	NotAsked
	IsDead
	CannotAfford
	DoesNotApply
	BadValue
)

// Refusal says why an action cannot be taken.
type Refusal struct {
	Cause  Cause
	Reason string
}

func (r Refusal) Error() string { return r.Reason }

func refuse(cause Cause, format string, args ...any) error {
	return Refusal{cause, fmt.Sprintf(format, args...)}
}

// badValue turns a failed check of the player's input into a refusal.
func badValue(err error) error {
	if err == nil {
		return nil
	}
	return Refusal{BadValue, err.Error()}
}

func checkAmount(what string, n int) error {
	return badValue(character.CheckRange(what, n, 1, character.MaxAmount))
}

func checkCount(what string, n int) error {
	return badValue(character.CheckRange(what, n, 0, character.MaxAmount))
}

// checkOneOf refuses a value outside its set, which would otherwise pass for another.
func checkOneOf[S ~string](what string, value S, known ...S) error {
	if !slices.Contains(known, value) {
		return refuse(BadValue, "there is no %s %s", what, words.Quote(string(value)))
	}
	return nil
}

// Outcome is a character after an action, and what happened on the way.
type Outcome struct {
	Character character.Character
	Entries   []journal.Entry
	// Attacks are those that were rolled, for a table that knows their target.
	Attacks []roll.Test
	// Rules are those that the character plays by now.
	Rules *ruleset.Ruleset
	// Uses are those that were rolled for targets, for a table to deliver.
	Uses []character.Using
	// Timed names the conditions whose time has just begun, for a table that knows whose turn it is.
	Timed []string
	// Checks are those that were rolled, for a move of solo play that turns on one.
	Checks []roll.Test
}

// Check gives the Refusal that Apply would give, or nil.
func Check(rs *ruleset.Ruleset, s sheet.Sheet, a Action) error {
	return (&turn{rs: rs, c: s.Character, derived: &s}).allow(a)
}

// Apply carries out an action and leaves the given character unchanged. If the
// source waits for a die, the outcome has that die as its open question.
func Apply(rs *ruleset.Ruleset, c character.Character, a Action, source dice.Source) (Outcome, error) {
	t := &turn{rs: rs, c: c.Clone()}
	if err := t.allow(a); err != nil {
		return Outcome{}, err
	}
	t.start(a)
	if err := t.work(source); err != nil {
		return Outcome{}, badValue(err)
	}
	return Outcome{t.c, t.entries, t.attacks, t.rs, t.uses, t.timed, t.checks}, nil
}

func (t *turn) allow(a Action) error {
	if a.timing() != anyTime && len(t.c.Agenda) > 0 {
		return t.refuseQuestion()
	}
	if a.timing() == inPlay && t.c.Dead {
		return t.refuseDead()
	}
	return a.check(t)
}

func (t *turn) refuseDead() error {
	return refuse(IsDead, "this character is %s", t.sheet().Status)
}

func (t *turn) start(a Action) {
	t.rollBefore = t.c.LastRoll
	if a.timing() != anyTime {
		t.letLastRollStand()
	}
	a.apply(t)
}
