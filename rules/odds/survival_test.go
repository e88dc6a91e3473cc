package odds_test

import (
	"testing"

	"unbowed/rules/internal/pregen"
	"unbowed/rules/odds"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

func TestSurvivalOddsCountThePointBeingPaid(t *testing.T) {
	rs := rulesfile.Standard()
	got := odds.Surviving(sheet.Derive(rs, pregen.Finish(t, rs, pregen.Paladin())), maimings(t, rs))
	near(t, "12 or more on a d20", got.PassSave, 0.45, 1e-12)
	near(t, "injured", got.Injured, 0.55*(1-0.101021), 1e-6)
}
