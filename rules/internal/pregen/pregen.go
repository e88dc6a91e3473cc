// Package pregen gives the tests ready-made characters, rulesets and dice.
package pregen

import (
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

// Rules is the standard game with lines such as "roll_first_level = true".
func Rules(t testing.TB, switches string) *ruleset.Ruleset {
	t.Helper()
	rs, err := rulesfile.Load("[switches]\n" + switches)
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

// Dice gives those faces, and then waits for a die rolled by hand.
func Dice(faces ...int) *dice.Script { return dice.Scripted(faces, dice.ByHand{}) }

// Paladin is a finished draft: a right-handed level 1 Human with Faith 15 and
// every other attribute 12. It has 10 hit points, 21 spirit points and 2 Valor.
func Paladin(traits ...ruleset.TraitID) creation.Draft {
	d := creation.New()
	d.Name, d.Race, d.Class, d.Hand, d.Traits = "Maren", "human", "paladin", character.Right, traits
	for _, attribute := range kit.Attributes() {
		d.Scores[attribute] = 12
	}
	d.Scores[kit.Faith] = 15
	d.Pick(creation.Empathy)
	d.Pick(creation.Hand)
	d.Skip(creation.Orientation)
	d.Pick(creation.Fortune)
	return d
}

// Finish makes the draft's character, with every die still to be rolled showing 4.
func Finish(t testing.TB, rs *ruleset.Ruleset, d creation.Draft) character.Character {
	t.Helper()
	if err := d.RollRest(rs, nil, fours{}); err != nil {
		t.Fatal(err)
	}
	c, _, err := creation.Finish(rs, d)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

type fours struct{}

func (fours) Roll(int) (int, error) { return 4, nil }
