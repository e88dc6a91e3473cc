package rulesfile_test

import (
	"strings"
	"testing"

	"unbowed/rules/rulesfile"
)

func TestAChangedMaimingKeepsItsPlaceOnTheFigureAndANewOneNamesItsOwn(t *testing.T) {
	const limp = "[[maiming]]\nname = 'Limp'\nrow = 11\ncures = ['wish']\nshows = "
	rs := load(t, "[[maiming]]\nname = 'Sprain'\ncures = ['wish']\n"+limp+"'left-leg'\n")
	if sprain, added := rs.Maiming("sprain").Shows, rs.Maiming("limp").Shows; sprain != "right-arm" || added != "left-leg" {
		t.Errorf("the Sprain shows at %q and the Limp at %q", sprain, added)
	}
	if _, err := rulesfile.Load(limp + "'tail'\n"); err == nil || !strings.Contains(err.Error(), "left-leg") {
		t.Errorf("a part that the figure lacks gave %v", err)
	}
}
