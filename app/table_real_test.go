//go:build linux

package app

import (
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
)

// prepareFord has twelve foes, three of them hidden.
var prepareFord = []string{
	"Prepared", "Prepare an encounter…", "Name > =Ambush at the ford",
	foeSearch + "=8 goblin skirm\n", foeSearch + "=3 lurker\n", "Fen Lurker > Hidden", foeSearch + "=ogre\n", "Keep",
}

var prepareGuardroom = []string{
	"Prepare an encounter…", "Name > =Guardroom",
	"Notes > => Smoke hangs under the low roof. Goblins dice on a barrel, and something large breathes in the well.\nThe troll climbs out in **round 2**.",
	foeSearch + "=bog troll\n", "Bog Troll > Hidden", foeSearch + "=4 goblin skirm\n", "Keep",
}

// photographPage finds the page with some words in the only PDF that the real program has printed.
func (m *mirror) photographPage(name, words string) {
	m.t.Helper()
	var files []string
	eventually(m.t, "the PDF", func() bool {
		files, _ = filepath.Glob(filepath.Join(m.home, "sheets", "*.pdf"))
		return len(files) == 1
	})
	pages := strings.Split(m.run("pdftotext", files[0], "-"), "\f")
	page := 1 + slices.IndexFunc(pages, func(text string) bool { return strings.Contains(text, words) })
	equal(m.t, "that a page has "+words, page > 0, true)
	if *screenshots != "" {
		m.run("pdftoppm", "-png", "-singlefile", "-r", "80", "-f", strconv.Itoa(page), files[0], filepath.Join(*screenshots, name))
	}
}

func TestTheRealWindowRunsAPreparedFightToItsSpoils(t *testing.T) {
	binary(t)
	p := playAtTable(t)
	p.teachFanOfFlames()
	p.follow(prepareFord...)
	p.follow(prepareGuardroom...)
	m := mirrorOf(p)
	m.tap("Table", "Prepared", "Print the night")
	m.photograph("night")
	if *screenshots != "" {
		// The foot of the screen names the test's own folder.
		m.run("mogrify", "-gravity", "south", "-chop", "0x52", filepath.Join(*screenshots, "night.png"))
	}
	m.tap(savePDF)
	m.photographPage("encounter", "Smoke hangs")
	m.tap("Table", "Prepared", "Ambush at the ford > Begin")
	for game := p.shell.ui.Campaign; game.State().Encounter.Turn.Member != game.Members()[0].MemberID(); {
		m.tap("Next turn")
	}
	for _, name := range []string{"Goblin Skirmisher 1", "Goblin Skirmisher 2", "Goblin Skirmisher 3"} {
		m.wheelTo(m.twin.find(name + " > Armor"))
		m.moveTo(m.twin.boxOfRow(name), "click", "1")
		m.twin.pick(name)
		m.catchUp(name)
	}
	m.tap("Fan of flames > Use")
	for i, left := range p.foesLeft()[:8] {
		equal(t, "harm to a goblin of 5 hit points", left < 5, i < 3)
	}
	eventually(t, "the same fight on disk", func() bool {
		entries, _ := store.At(m.home, m.home).ListCampaigns()
		var theirs format.Campaign
		err := disk.Read(entries[0].Path, &theirs)
		return err == nil && reflect.DeepEqual(theirs.Book.State.Encounter, p.savedCampaign().Encounter)
	})
	m.photograph("table")

	before := p.saved("ninth").Character.Experience
	m.tap("on nobody", "Pick every foe")
	m.fill(pickedAmount, "99\n")
	m.tap("End", "Share and end")
	p.sees("No encounter is running")
	equal(t, "a quarter of the foes' experience", p.saved("ninth").Character.Experience-before, (8*25+3*100+275)/4)
}
