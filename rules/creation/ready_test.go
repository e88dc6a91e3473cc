package creation_test

import (
	"strings"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/rulesfile"
)

func TestAReadyCharacterOfAnyClassAndLevelHasItsPicksTakenAndAPersonality(t *testing.T) {
	rs := rulesfile.Standard()
	for _, class := range rs.ClassIDs() {
		for _, level := range []int{1, 7, character.MaxLevel} {
			d := pregen.Paladin()
			d.Class, d.Level, d.Outfitted, d.Ready = class, level, true, true
			c := pregen.Finish(t, rs, d)
			if len(c.Picks) != level-1 || c.Details[character.Personality] == "" || c.Details[character.Flaw] == "" || c.Details[character.Bond] == "" {
				t.Errorf("a %s %d has %d picks and the details %v", class, level, len(c.Picks), c.Details)
			}
			if gear := c.Items.Describe(); strings.Contains(gear, "+") != (level > 1) {
				t.Errorf("a %s %d has %s", class, level, gear)
			}
		}
	}
}

func TestEveryRaceAndClassOfEverySetHasAnEmblemAndTwoSentences(t *testing.T) {
	for _, set := range rulesfile.Sets() {
		rs, err := rulesfile.LoadSet(set)
		if err != nil {
			t.Fatal(err)
		}
		for _, race := range rs.Races {
			if race.Emblem == "" || strings.Count(race.Text, ".") != 2 {
				t.Errorf("in %s, the %s has the emblem %q and the text %q", set, race.Name, race.Emblem, race.Text)
			}
		}
		for _, class := range rs.Classes {
			if class.Emblem == "" || strings.Count(class.Text, ".") != 2 {
				t.Errorf("in %s, the %s has the emblem %q and the text %q", set, class.Name, class.Emblem, class.Text)
			}
		}
	}
}
