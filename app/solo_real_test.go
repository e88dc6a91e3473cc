//go:build linux

package app

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheRealWindowPlaysASoloAdventure(t *testing.T) {
	m := newMirror(t)
	playAdventure(m.twin, m.follow)
	equal(t, "the last scene on disk", soloStates(m.home)[0].Scene.Number, 5)
}

func TestTheRealWindowPlaysByMoves(t *testing.T) {
	const leastMarks, mostPresses = 3, 30
	m := newMirror(t)
	m.follow("Start a solo adventure")
	for presses := 0; m.twin.quest().Marks < leastMarks && presses < mostPresses; presses++ {
		if len(m.twin.shell.ui.Campaign.Offers()) == 0 {
			m.follow(m.twin.nextPress())
			continue
		}
		m.twin.strike(fyne.Key1)
		m.run("xdotool", "key", "1")
		m.catchUp("the key 1")
	}
	m.follow(playersField+"=I wind a length of rope round my wrist, and keep my voice *low*.\n", questionField+"=Is anyone still here?", "Likely")
	m.photograph("solo")
	if marks := soloStates(m.home)[0].Tale.Quests[0].Marks; marks < leastMarks {
		t.Errorf("the quest on disk has %d marks, want %d", marks, leastMarks)
	}
}
