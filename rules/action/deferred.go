package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/internal/saved"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// deferrable lists what a party can do to a member who has a question open.
var deferrable = saved.Kinds[Action]{
	"earn": Earn{}, "long-rest": LongRest{}, "days": PassDays{}, "rest": Rest{}, "scene": StartScene{}, "end-scene": EndScene{},
	"end-round": EndRound{}, "end-danger": EndDanger{}, "house-rules": SetHouseRules{}, "affected": Affected{},
	"damage": Damage{}, "save": Save{},
}

// Defer keeps an action until a character's open question is settled.
func Defer(c character.Character, a Action) (character.Character, error) {
	if len(c.Deferred) >= character.MaxDeferred {
		return c, refuse(QuestionOpen, "too much has waited on the open question; settle it first")
	}
	step, err := deferrable.Save(a)
	c.Deferred = append(slices.Clip(c.Deferred), step)
	return c, err
}

// startDeferred passes over what no longer applies, as when the answer was death.
func (t *turn) startDeferred() {
	a, err := deferrable.Load(t.c.Deferred[0])
	t.c.Deferred = nilIfEmpty(t.c.Deferred[1:])
	if err != nil {
		t.log(journal.OtherKind, journal.Harm, "A step of the party could not be read", remark(words.Sentence(err)))
	} else if t.allow(a) == nil {
		t.start(a)
	}
}

// Interrupt takes an action that rolls nothing, whatever question is open, and leaves that question as it is.
func Interrupt(rs *ruleset.Ruleset, c character.Character, a Action) (Outcome, error) {
	outcome, err := Apply(rs, Unasked(c), a, dice.ByHand{})
	if len(c.Agenda) > 0 {
		after := &outcome.Character
		after.Agenda, after.Deferred, after.LastRoll = c.Agenda, c.Deferred, c.LastRoll
	}
	return outcome, err
}

// Unasked is a character as if it had no question open.
func Unasked(c character.Character) character.Character {
	c.Agenda, c.Deferred = nil, nil
	return c
}
