//go:build linux

package app

import (
	"testing"

	"unbowed/app/internal/store"
)

func TestTheRealWindowActsOnceOnAHeldKeyAndNeverOnTheKeypadOrAltTab(t *testing.T) {
	binary(t)
	m := mirrorOf(playBrannoch(t))
	m.tap("Brannoch Vale")
	m.fill("Hit points > ", "1\n")
	elsewhere := m.run("xdotool", "search", "--maxdepth", "0", "--name", "")
	m.run("xdotool", "keydown", "alt", "windowfocus", "--sync", elsewhere, "keyup", "alt")
	m.settle()
	m.run("xdotool", "windowfocus", "--sync", m.window, "type", "3\r")
	m.twin.fill("Hit points > ", "3\n")
	m.catchUp("Alt+Tab")

	// The keypad's 1 goes by its code.
	m.run("xdotool", "key", "alt+87", "keydown", "alt", "keydown", "1", "sleep", "1", "keyup", "1", "keyup", "alt")
	m.twin.menu("Action 1")
	m.fill("Hit points > ", "2\n")
	entries := func(folder string) int {
		doc, err := store.Read(store.ListFolder(folder).Entries[0].Path)
		m.twin.must(err)
		return len(doc.Record.Journal)
	}
	equal(t, "lines of the journal", entries(m.home), entries(m.twin.library.Folder))
}
