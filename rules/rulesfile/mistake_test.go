package rulesfile_test

import (
	"slices"
	"strings"
	"testing"

	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func TestAMistakeIsGivenWithItsLineAndCause(t *testing.T) {
	const (
		monk = "# Ours\n[[class]]\nname = 'Monk'\nhit_die = 'd8'\n" + spirit
		orc  = "[[race]]\nname = 'Orc'\nempathy = [1, 2, 3, 4, 5]\nleft_die = 4\nright_die = 4\n"
		limp = "[[maiming]]\nname = 'Limp'\nrow = 11\n"
	)
	for _, c := range [][3]string{
		{monk + "[[class]]\nname = 'Seer'\nhit_die = 'd0'", "line 8:", "sides"},
		{monk + "[[class]]\nname = 'Seer'\nhit_die = 'd4'\nspirit = [1]", "line 9:", "class seer: it needs 17"},
		{monk + "[[class]]\nname = 'Seer'", "line 6:", "needs a hit_die"},
		{monk + monk, "line 7:", "twice"},
		{monk + "colour = 'red'", "line 6:", "unknown key class.colour"},
		{monk + "[class.ability]\ntext = 'Leap'", "line 6:", "ability needs a name"},
		{orc + "orientations = [{ roll = '1-5', is = 'a' }, { roll = '7-100', is = 'b' }]", "line 6:", "gap"},
		{orc + "orientations = [{ roll = '1-5', is = 'a' }, { roll = '5-100', is = 'b' }]", "line 6:", "overlap"},
		{limp + "[[maiming]]\nname = 'Stoop'\nrow = 11", "line 6:", "row 11 is taken twice"},
		{limp + "more_rolls = 6", "line 4:", "might never end"},
		{limp + "more_rolls = 1\nlimit = 1", "line 1:", "needs cures"},
		{limp + "cures = ['soup']", "line 4:", "bed-rest"},
		{"\n[[trait]]\nname = 'Gills'\ncolumn = 'perk'\nrow = 20", "line 4:", "bane or boon"},
		{"[steps]\nhandedness =\u00a0true", "line 2:", "no-break space"},
		{"[steps]\n\nhandedness = 'no'", "line 3:", "steps.handedness needs true or false"},
		{"[switches]\ndaily_hit_points = 1.5", "line 2:", "whole number"},
		{"[[attribute_method]]\nname = 'Epic'\ndice = '5d6'", "line 3:", "to 25"},
		{"#" + strings.Repeat("x", rulesfile.MaxText), "", "256 KB"},
	} {
		if _, err := rulesfile.Load(c[0]); err == nil || !strings.HasPrefix(err.Error(), c[1]) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.200q gave %v, want %q and %q", c[0], err, c[1], c[2])
		}
	}
}

func TestARowIsReplacedByItsNumberOrMovedByItsID(t *testing.T) {
	rs := load(t, "[[maiming]]\nname = 'Limp'\nrow = 2\n[[maiming]]\nname = 'Stoop'\nrow = 10\n"+
		"[[maiming]]\nid = 'bloodied-but-unbowed'\nrow = 11\nmore_rolls = 2\n[[trait]]\nname = 'Gills'\ncolumn = 'boon'\nrow = 5")
	ids := rs.MaimingIDs()
	if len(ids) != 11 || ids[1] != "limp" || ids[9] != "stoop" || rs.Maimings[10].Name != "Bloodied but Unbowed" || slices.Contains(ids, "sprain") {
		t.Errorf("the table is %v", ids)
	}
	if rs.TraitAt(ruleset.Boon, 5).ID != "gills" || rs.Trait("hulk").ID != "" || rs.TraitAt(ruleset.Bane, 5).ID != "clumsy" {
		t.Errorf("the traits are %v", rs.TraitIDs())
	}
}

func TestAColumnGrowsOnEitherSideOfItsTwoMoreRolls(t *testing.T) {
	for row, twoMore := range map[string]int{"20": 21, "21": 20} {
		rs := load(t, "[[trait]]\nname = 'Gills'\ncolumn = 'boon'\nrow = "+row)
		if rs.ColumnDie(ruleset.Boon) != 21 || rs.TwoMore(ruleset.Boon) != twoMore || rs.ColumnDie(ruleset.Bane) != 20 {
			t.Errorf("row %s gives d%d, with two more on %d", row, rs.ColumnDie(ruleset.Boon), rs.TwoMore(ruleset.Boon))
		}
	}
}

func TestChangingSettingsKeepsTheRestOfTheText(t *testing.T) {
	const class = "# Ours\n[[class]]\nname = 'Monk' # of the hills\nhit_die = 'd8'\n" + spirit
	for _, old := range []string{"[switches] # set\nroll_first_level = true # why\n", "switches.roll_first_level = true\n", "Switches = { roll_first_level = true }\n"} {
		want := rulesfile.Standard().Settings()
		want.Steps.Orientation = false
		rs, err := rulesfile.WithSettings(load(t, old+class), want)
		if err != nil || rs.Settings() != want || !strings.HasPrefix(rs.Text(), class) {
			t.Fatalf("%q gave %+v, %v", old, rs, err)
		}
		if rs, err := rulesfile.WithSettings(load(t, old), rulesfile.Standard().Settings()); rs != rulesfile.Standard() {
			t.Errorf("%q did not return to the standard game: %v", old, err)
		}
	}
}
