//go:build linux

package app

import (
	"testing"
	"time"

	"unbowed/app/internal/store"
)

func TestKillingTheRealWindowLosesNothingThatWasTyped(t *testing.T) {
	m := newMirror(t)
	m.follow("Brannoch Vale", journalField+"=half a note", "Story", "Deity > =The Lantern", "Gear", "Chain mail", "Edit", "Description > =It gleams")
	// This wait is the promise itself: two seconds after the last key.
	time.Sleep(2 * time.Second)
	m.kill()

	p := &player{t: t, library: store.At(m.home, t.TempDir()), random: m.twin.random}
	p.launch()
	p.travel("Brannoch Vale")
	p.holds(journalField, "half a note")
	equal(t, "the deity", p.saved("brannoch").Character.Details["deity"], "The Lantern")
	p.travel("Gear", "Chain mail", "Edit")
	p.sees(restored, "It gleams")
}
