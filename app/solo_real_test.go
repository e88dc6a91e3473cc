//go:build linux

package app

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheRealWindowPlaysASoloAdventure(t *testing.T) {
	m := newMirror(t)
	playAdventure(m.twin, m.follow)
	equal(t, "the last scene on disk", soloStates(m.home)[0].Scene.Number, 5)
}

func TestTheRealWindowPlaysByMoves(t *testing.T) {
	const leastMarks, mostPresses = 3, 60
	m := newMirror(t)
	m.follow("Start a solo adventure")
	for presses := 0; m.twin.quest().Marks < leastMarks && presses < mostPresses; presses++ {
		offers := m.twin.shell.ui.Campaign.Offers()
		if len(offers) == 0 {
			m.follow(m.twin.nextPress())
			continue
		}
		key := fmt.Sprint(offers[0].Key)
		m.twin.strike(fyne.KeyName(key))
		m.run("xdotool", "key", key)
		m.catchUp("the key " + key)
	}
	m.follow(playersField+"=I wind a length of rope round my wrist, and keep my voice *low*.\n", questionField+"=Is anyone still here?", "Likely")
	m.photograph("solo")
	if marks := soloStates(m.home)[0].Tale.Quests[0].Marks; marks < leastMarks {
		t.Errorf("the quest on disk has %d marks, want %d", marks, leastMarks)
	}
}
