package rulesfile_test

import (
	"strings"
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

const spirit = "spirit = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n"

func load(t *testing.T, houseRules string) *ruleset.Ruleset {
	t.Helper()
	rs, err := rulesfile.Load(houseRules)
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

func TestOneSwitchChangesAndTheOthersKeepTheirDefaults(t *testing.T) {
	want := ruleset.Switches{DailyHitPoints: 1, DailySpiritPointsEach: 1}
	if got := load(t, "").Switches; got != want {
		t.Errorf("got %+v", got)
	}
	want.RollFirstLevel = true
	if got := load(t, "[switches]\r\nroll_first_level = true\r\n").Switches; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestHouseRulesReplaceAndAddRowsButLeaveTheStandardGameAlone(t *testing.T) {
	rs := load(t, "survival_dice = [6]\n[[class]]\nid = 'thief'\nname = 'Thief'\nhit_die = '1d4'\n"+spirit+
		"[[class]]\nid = 'dragoon'\nname = 'Dragoon'\nhit_die = '2d6'\n"+spirit)
	if len(rs.Classes) != 17 || rs.Class("thief").HitDie.Max() != 4 || rs.Class("dragoon").HitDie.Max() != 12 || rs.SurvivalDie(0) != 6 {
		t.Errorf("got %+v and %v", rs.Classes, rs.SurvivalDice)
	}
	if rs := rulesfile.Standard(); len(rs.Classes) != 16 || rs.Class("thief").HitDie.Max() != 7 || rs.SurvivalDie(0) != 12 {
		t.Error("the standard game changed")
	}
}

func TestBrokenHouseRulesAreRefusedWithTheirCause(t *testing.T) {
	const (
		class = "[[class]]\nid = 'monk'\n"
		race  = "[[race]]\nid = 'orc'\n"
		hulk  = "[[trait]]\nid = 'hulk'\ncolumn = 'boon'\nrow = 5\n"
		row11 = "[[maiming]]\nid = 'limp'\nrow = 11\n"
	)
	for _, c := range [][2]string{
		{"[switches]\nroll_frist_level = true", "line 2: unknown key switches.roll_frist_level"},
		{"\n[switches", "line 2"},
		{"[switches]\ndaily_hit_points = -1", "daily_hit_points"},
		{"survival_dice = [12, 0]", "survival_dice"},
		{"empathy_rolls = ['1-50', '52-100']", "should start at 51"},
		{"[fortune]\nboon = '19-20'", "fortune"},
		{"[[attribute_method]]\nid = 'flat'", "needs dice"},
		{"[[class]]\nhit_die = 'd6'\n" + spirit, "every class needs an id"},
		{class + "hit_die = 'd6'\nspirit = [1]", "17 spirit values"},
		{class + "hit_die = 'big'\n" + spirit, "not a dice expression"},
		{class + "hit_die = 'd4-2'\n" + spirit, "class monk: hit_die"},
		{class + "hit_die = '100d100'\n" + spirit, "class monk: hit_die"},
		{class + "hit_die = 'd4'\n" + strings.Replace(spirit, "1", "-1", 1), "class monk: spirit"},
		{race + "empathy = [1]", "5 empathy values"},
		{race + "empathy = [-1, 2, 3, 4, 5]", "race orc: empathy"},
		{race + "empathy = [1, 2, 3, 4, 5]", "left_die"},
		{race + "empathy = [1, 2, 3, 4, 5]\nleft_die = 4\nright_die = 4", "end at 100"},
		{hulk + "effects = [{ on = 'luck', add = 1 }]", "no stat"},
		{hulk + "options = [{ id = 'a', effects = [{ on = 'luck' }] }]", "no stat"},
		{hulk + "effects = [{ on = 'str', raise_to = 26 }]", "raise_to"},
		{hulk + "effects = [{ on = 'attack', raise_to = 2 }]", "raise_to"},
		{"[[trait]]\nid = 'extra'\ncolumn = 'boon'\nrow = 22", "nothing has row 21"},
		{"[[maiming]]\nid = 'limp'\nrow = 12", "nothing has row 11"},
		{row11 + "more_rolls = 6", "never end"},
		{row11 + "limit = -1", "limit"},
		{row11 + "choose = ['luck']", "no attribute"},
	} {
		if rs, err := rulesfile.Load(c[0]); rs != nil || err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%q gave %v, want %q", c[0], err, c[1])
		}
	}
}

func TestAnAttributeIsNamedInFullOrInShort(t *testing.T) {
	for typed, want := range map[string]kit.Attribute{"Comeliness": kit.Comeliness, "STR": kit.Strength, "attack": ""} {
		if got, err := kit.ParseAttribute(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q, %v", typed, got, err)
		}
	}
}

func TestCorrectingMisprintsLeavesAnUnrolledFaithInTheFirstColumn(t *testing.T) {
	rs := load(t, "[switches]\ncorrect_misprints = true")
	if got := rs.SpiritPerLevel(rs.Class("priest"), 0); got != 3 {
		t.Errorf("got %d, want 3", got)
	}
}
