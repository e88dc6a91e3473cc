//go:build linux

package app

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/store"
)

func TestTheRealWindowPlaysAndPrintsAGaianarPaladinUnderHomebrew(t *testing.T) {
	m := newMirror(t)
	m.follow("Make your first character", "The standard rules", "World of Gaianar", "What are they called?=Ada", "Human", "Next: attributes", "Point buy")
	m.follow(buyScore("Strength", 4)...)
	m.follow(buyScore("Constitution", 2)...)
	m.tap("Next: class", "Paladin", "Roll the rest for me", "Begin play")
	for range 3 {
		m.tap("Level up…", "Gain the level", "Play on")
	}
	m.follow("I roll my own dice", "Poison 14+", "Roll a d20 > =3\n", "Spend 1 Valor to pass")
	m.follow("Status", "GM > Rules", "House rules…", "Edit the tables…", "New class…", "Valor ability > =Still mind\n",
		"Maimings", "New maiming…", "In a few words > =a limp\n", "Close")
	// This form fills the window's height, so its buttons lie a whole menu bar lower than the twin's.
	at := m.twin.reach(m.twin.find("Review…"))
	m.run("xdotool", "mousemove", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y+menuBar)), "click", "1")
	m.twin.tap("Review…")
	m.catchUp("Review…")
	m.tap("Apply", "Print", savePDF)

	var sheets []string
	eventually(t, "the sheet", func() bool {
		sheets, _ = filepath.Glob(filepath.Join(m.home, "sheets", "*.pdf"))
		return len(sheets) == 1
	})
	printed := m.run("pdftotext", sheets[0], "-")
	for _, fact := range []string{"Paladin 4", "POISON", "Resist Fear", "a limp", "page 1 of 1"} {
		if !strings.Contains(printed, fact) {
			t.Errorf("the sheet lacks %q:\n%s", fact, printed)
		}
	}
	doc, err := store.Read(m.twin.file(""))
	m.twin.must(err)
	equal(t, "the new class's ability", doc.Rules.Class("new-class").Ability.Name, "Still mind")
}
