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
	const leastMarks, mostPresses = 4, 20
	m := newMirror(t)
	m.follow("Start a solo adventure")
	for presses := 0; m.twin.quest().Marks < leastMarks && presses < mostPresses; presses++ {
		m.twin.strike(fyne.Key1)
		m.run("xdotool", "key", "1")
		m.catchUp("the key 1")
	}
	m.follow(playersField+"=I wind a length of rope round my wrist, and keep my voice *low*.\n", questionField+"=Is anyone still here?", "Likely")
	m.photograph("solo")
	equal(t, "the marks on disk", soloStates(m.home)[0].Tale.Quests[0].Marks, leastMarks)
}
