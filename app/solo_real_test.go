//go:build linux

package app

import "testing"

func TestTheRealWindowPlaysASoloAdventure(t *testing.T) {
	m := newMirror(t)
	playAdventure(m.twin, m.follow, m.photograph)
	equal(t, "the last scene on disk", soloStates(m.home)[0].Scene.Number, 5)
}
