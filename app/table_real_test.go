//go:build linux

package app

import (
	"reflect"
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

func TestTheRealWindowRunsAPreparedFightToItsSpoils(t *testing.T) {
	binary(t)
	p := playAtTable(t)
	p.teachFanOfFlames()
	p.follow(prepareFord...)
	m := mirrorOf(p)
	m.tap("Table", "Prepared", "Begin")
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
