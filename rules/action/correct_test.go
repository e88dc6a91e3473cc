package action_test

import (
	"slices"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

func TestAnotherClassKeepsEachFaceUpToItsOwnHighest(t *testing.T) {
	s := paladin(t).do(action.Correct{Level: 3, Face: 9}).hasBody(23, 23).hit(4).do(action.SpendSpirit{Amount: 3})
	// A Thief's d6+1 gives 7, and then the faces 4 and 6.
	s.do(action.Correct{Class: "thief"}).hasBody(15, 19)
	spirit := 15 + 3*s.rs.SpiritPerLevel(s.rs.Class("thief"), 15)
	s.hasSpirit(spirit-3, spirit)
}

func TestACorrectionIsForeseenAndNeverFells(t *testing.T) {
	s := paladin(t).hit(16)
	changes, err := action.LevelDown{}.Foresee(s.rs, s.Character)
	if err != nil || !slices.Contains(changes, "Maximum hit points 18 → 14") || !slices.Contains(changes, "Hit points 2 → 1") {
		t.Errorf("foresaw %q, %v", changes, err)
	}
	s.do(action.LevelDown{}).hasBody(1, 14).hasSpirit(27, 27).hasValor(3, 3).is(sheet.OK)
	s.hit(10).do(action.LevelDown{}).hasBody(-10, 10).is(sheet.Incapacitated).refuses(action.LevelDown{}, action.DoesNotApply)
}

func TestAnotherRaceKeepsTheEmpathyAndTheHand(t *testing.T) {
	s := paladin(t)
	empathy := s.Empathy.Total()
	s.do(action.Correct{Race: "undead"})
	equal(t, "race, empathy and hand", []any{s.Race, s.Empathy.Total(), s.Character.Hand}, []any{"Undead Human", empathy, character.Right})
	s.hit(1).do(action.Correct{Race: "construct"}).hasBody(2, 3).refuses(action.Correct{Race: "undead"}, action.BadValue)
	s.do(action.Correct{Race: "elf"}).hasBody(17, 18)
	construct(t, character.Awakened).do(action.Correct{Race: "human"}).hasBody(22, 22).hasSpirit(33, 33)
}

func TestTheTwoClassesStayApart(t *testing.T) {
	s := paladin(t)
	s.refuses(action.Correct{SecondClass: "thief"}, action.DoesNotApply)
	s.do(action.LevelUp{Class: "thief"}).refuses(action.Correct{Class: "thief"}, action.BadValue)
	equal(t, "swapped", s.do(action.Correct{Class: "thief", SecondClass: "paladin"}).Classes, "Thief 3 / Paladin 1")
}
