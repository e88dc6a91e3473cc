package creation_test

import (
	"fmt"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/ruleset"
)

var bodies = map[ruleset.RaceID]struct {
	left, right int
	// The d100 ranges for same-sex, bisexual, opposite-sex and asexual.
	ranges [4][2]int
}{
	"changeling": {20, 4, [4][2]int{{1, 2}, {3, 4}, {5, 99}, {100, 100}}},
	"dwarf":      {6, 20, [4][2]int{{1, 4}, {5, 9}, {10, 99}, {100, 100}}},
	"elf":        {8, 20, [4][2]int{{1, 8}, {9, 20}, {21, 99}, {100, 100}}},
	"fey":        {20, 20, [4][2]int{{1, 2}, {3, 97}, {98, 99}, {100, 100}}},
	"human":      {4, 20, [4][2]int{{1, 5}, {6, 10}, {11, 99}, {100, 100}}},
	"werite":     {4, 20, [4][2]int{{1, 5}, {6, 10}, {11, 99}, {100, 100}}},
}

func TestEachRaceAndItsUndeadRollItsHandDice(t *testing.T) {
	for race, body := range bodies {
		for _, d := range []creation.Draft{ofRace(race, ""), ofRace("undead", race)} {
			if err := d.Roll(standard, creation.Hand, []int{1, 2}, dice.ByHand{}); err != nil {
				t.Fatal(err)
			}
			equal(t, string(race), d.Dice[creation.Hand], []dice.Die{{Sides: body.left, Face: 1}, {Sides: body.right, Face: 2}})
		}
	}
}

func TestTheHigherDieIsTheDominantHandAndOnlyTheRightAddsValor(t *testing.T) {
	switched := pregen.Rules(t, "ambidextrous_bonus = true")
	for _, c := range []struct {
		left, right          int
		hand                 character.Hand
		valor, valorSwitched int
	}{{4, 2, character.Left, 1, 1}, {2, 3, character.Right, 2, 2}, {3, 3, character.Ambidextrous, 1, 2}} {
		got := rolled(t, standard, pregen.Paladin(), creation.Hand, c.left, c.right).Character
		equal(t, "hand", got.Hand, c.hand)
		equal(t, "Valor", got.Valor.Points, c.valor)
		got = rolled(t, switched, pregen.Paladin(), creation.Hand, c.left, c.right).Character
		equal(t, "Valor when switched", got.Valor.Points, c.valorSwitched)
	}
}

func TestSkippedHandednessAddsNoValor(t *testing.T) {
	d := pregen.Paladin()
	d.Skip(creation.Hand)
	equal(t, "Valor", finished(t, standard, d).Character.Valor.Points, 1)
}

func TestEachRaceAndItsUndeadHaveItsOrientationAtEveryBoundary(t *testing.T) {
	for race, body := range bodies {
		for i, want := range []ruleset.Orientation{"same-sex", "bisexual", "opposite-sex", "asexual"} {
			for _, face := range body.ranges[i] {
				for _, d := range []creation.Draft{ofRace(race, ""), ofRace("undead", race)} {
					s := rolled(t, standard, d, creation.Orientation, face)
					equal(t, fmt.Sprint(s.Race, " at ", face), s.Character.Orientation, want)
				}
			}
		}
	}
}

func TestAnOrientationCanBeInThePlayersOwnWords(t *testing.T) {
	d := pregen.Paladin()
	d.Pick(creation.Orientation)
	equal(t, "while blank", creation.Preview(standard, d).FirstUnfinished(), creation.Orientation)
	d.Orientation = "pansexual"
	equal(t, "orientation", finished(t, standard, d).Character.Orientation, "pansexual")
}

func TestAConstructIsAmbidextrousAndHasNoOrientation(t *testing.T) {
	d := ofRace("construct", "")
	d.Hands, d.Orientation = character.Grippers, "bisexual"
	d.Pick(creation.Orientation)
	s := finished(t, standard, d)
	equal(t, "hands", s.Hands(), "ambidextrous, with grippers")
	equal(t, "orientation", s.Character.Orientation, "")
}
