package creation_test

import (
	"maps"
	"slices"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func TestPregensDifferAndAreReadyToPlayInEveryRuleSet(t *testing.T) {
	for _, set := range rulesfile.Sets() {
		rs, err := rulesfile.LoadSet(set)
		if err != nil {
			t.Fatal(err)
		}
		drafts, err := creation.Pregens{Count: creation.MaxPregens, Level: 5, Valor: character.Reserve}.Roll(rs, dice.Seeded(1))
		if err != nil {
			t.Fatal(err)
		}
		names, classes, lines := map[string]bool{}, map[string]bool{}, map[string]bool{}
		for _, draft := range drafts {
			c, _, err := creation.Finish(rs, draft)
			line := c.Details[character.Personality]
			if err != nil || c.Level() != 5 || c.PicksLeft(rs) > 0 || len(c.Items) == 0 || line == "" || c.Orientation != "" {
				t.Errorf("%s: %s is not ready (%v): %+v", set, c.Name, err, c)
			}
			names[c.Name], classes[string(draft.Class)], lines[line] = true, true, true
		}
		if len(names) != creation.MaxPregens || len(lines) != creation.MaxPregens || len(classes) != min(creation.MaxPregens, len(rs.Classes)) {
			t.Errorf("%s: %d names, %d lines and %d classes", set, len(names), len(lines), len(classes))
		}
	}
}

func TestPregensHaveAnOrientationIfAskedAndAreAtMostTwelve(t *testing.T) {
	rs, order := rulesfile.Standard(), creation.Pregens{Count: 1, Level: 1, Valor: character.MomentumValor, Orientation: true}
	drafts, err := order.Roll(rs, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	if c, _, err := creation.Finish(rs, drafts[0]); err != nil || c.Orientation == "" {
		t.Errorf("the orientation is %q (%v)", c.Orientation, err)
	}
	order.Count = 13
	if _, err := order.Roll(rs, dice.Seeded(1)); err == nil {
		t.Error("made 13")
	}
}

func TestAPregensBestScoreSuitsItsClassAndACavalierRides(t *testing.T) {
	needs := map[ruleset.ClassID]kit.Attribute{"barbarian": kit.Strength, "cavalier": kit.Strength, "priest": kit.Faith, "thief": kit.Dexterity}
	for _, set := range rulesfile.Sets() {
		rs, err := rulesfile.LoadSet(set)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(4) {
			drafts, err := creation.Pregens{Count: creation.MaxPregens, Level: 1, Valor: character.Reserve}.Roll(rs, dice.Seeded(seed))
			if err != nil {
				t.Fatal(err)
			}
			for _, d := range drafts {
				scores := creation.Preview(rs, d).Rolled
				if need, known := needs[d.Class]; known && scores[need] != slices.Max(slices.Collect(maps.Values(scores))) {
					t.Errorf("%s: a %s has %v", set, d.Class, scores)
				}
				if c, _, err := creation.Finish(rs, d); err != nil || (len(c.Animals) == 1) != (d.Class == "cavalier") {
					t.Errorf("%s: a %s has %v (%v)", set, d.Class, kit.Labels(c.Animals), err)
				}
			}
		}
	}
}
