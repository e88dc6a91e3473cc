package action_test

import (
	"errors"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/roll"
)

func rolling(t *testing.T, text string) action.Roll {
	t.Helper()
	expression, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return action.Roll{Expression: expression}
}

func TestOwnDiceAreAskedForOneAtATimeAndKeptInTheJournal(t *testing.T) {
	s := paladin(t).do(rolling(t, "d6+d8+1")).awaits(6).do(action.Face{Face: 6}).awaits(8)
	s.refuses(action.Face{Face: 0}, action.BadValue)
	s.refuses(action.Face{Face: 9}, action.BadValue)
	s.refuses(action.Tell{Verdict: roll.Passed}, action.NotAsked)
	s.do(action.Face{Face: 8}).logs("Rolled 15").asks("")
	equal(t, "dice", s.entries[0].Dice, []dice.Die{{Sides: 6, Face: 6}, {Sides: 8, Face: 8}})
}

func TestOwnDiceGiveWhatTheSameFacesGiveAtOnce(t *testing.T) {
	for _, c := range []struct {
		action.Action
		faces []int
	}{
		{action.Survive{}, []int{7, 3}},
		{action.Maim{}, []int{10, 8, 8, 10, 3, 4, 5}},
		{action.LevelUp{}, []int{9, 1, 2, 3, 4}},
		{rolling(t, "2d6r1"), []int{1, 5, 1, 2}},
	} {
		atOnce := paladin(t, "eating-disorder").hit(20).do(c.Action, c.faces...)
		byHand := paladin(t, "eating-disorder").hit(20).do(c.Action)
		entries := byHand.entries
		for _, face := range c.faces {
			entries = append(entries, byHand.do(action.Face{Face: face}).entries...)
		}
		equal(t, "character", byHand.Character, atOnce.Character)
		equal(t, "journal", entries, atOnce.entries)
		var logged []int
		for _, entry := range entries {
			logged = append(logged, dice.Faces(entry.Dice)...)
		}
		equal(t, "faces in the journal", logged, c.faces)
	}
}

func TestAFaceThatTheDieLacksRefusesTheWholeAction(t *testing.T) {
	s := paladin(t)
	_, err := action.Apply(s.rs, s.Character, action.Maim{}, pregen.Dice(3, 5))
	refusal, _ := errors.AsType[action.Refusal](err)
	equal(t, "refusal", refusal, action.Refusal{Cause: action.BadValue, Reason: "a d4 has no face 5: it runs from 1 to 4"})
}
