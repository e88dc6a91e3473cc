package action_test

import (
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/sheet"
)

const housePaladin = "[[class]]\nid = 'paladin'\nhit_die = '2d6'\nability = { name = 'Smite', text = 'Strike true.' }\n" +
	"spirit = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n"

func TestOtherRulesChangeWhatIsDerivedAndLeaveWhatWasRolled(t *testing.T) {
	s := paladin(t).maim(9)
	change := action.SetHouseRules{Rules: pregen.Rules(t, "bonus_lost_with_hand = true\n"+housePaladin)}
	want := []string{"Maximum Valor 4 → 3", "Valor 4 → 3", "Gains the ability Smite",
		"Hit die for later Paladin levels d10 → 2d6", "Spirit points for later Paladin levels 6 → 1"}
	if got, err := change.Foresee(s.rs, s.Character); err != nil || !slices.Equal(got, want) {
		t.Fatalf("foresaw %q, %v", got, err)
	}
	outcome, err := action.Apply(s.rs, s.Character, change, pregen.Dice())
	if err != nil {
		t.Fatal(err)
	}
	s.rs, s.Sheet = change.Rules, sheet.Derive(change.Rules, outcome.Character)
	if s.Body.Max.Total() != 18 || s.Spirit.Max.Total() != 33 || s.Character.HouseRules != change.Rules.ID() {
		t.Errorf("got %+v", s.Character)
	}
	if s.do(action.LevelUp{}, 6, 5); s.Body.Max.Total() != 29 || s.Spirit.Max.Total() != 34 {
		t.Errorf("level 4 gives %d and %d", s.Body.Max.Total(), s.Spirit.Max.Total())
	}
	if s.do(action.UseAbility{Name: "smite"}); s.entries[0].Title != "Used Smite" || !strings.Contains(s.entries[0].Detail, "Strike true") {
		t.Errorf("the journal has %+v", s.entries)
	}
}

func TestRulesThatLackWhatACharacterHasAreRefusedByName(t *testing.T) {
	s := paladin(t, "hulk").maim(2)
	change := action.SetHouseRules{Rules: pregen.Rules(t, "[[maiming]]\nname = 'Limp'\nrow = 2\n[[trait]]\nname = 'Gills'\ncolumn = 'boon'\nrow = 5")}
	s.refuses(change, action.DoesNotApply)
	if _, err := change.Foresee(s.rs, s.Character); err == nil || !strings.Contains(err.Error(), "the boon Hulk and the injury Sprain") {
		t.Errorf("got %v", err)
	}
	paladin(t).hit(99).refuses(change, action.QuestionOpen)
}
