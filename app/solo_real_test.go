//go:build linux

package app

import (
	"reflect"
	"strings"
	"testing"

	"unbowed/app/internal/store"
)

func TestTheRealWindowPlaysASoloAdventure(t *testing.T) {
	m := newMirror(t)
	for _, b := range soloAdventure {
		for _, step := range b.steps {
			if field, text, types := strings.Cut(m.twin.namingTheFoe(step), "="); types {
				m.fill(field, text)
			} else {
				m.tap(step)
			}
		}
		if b.picture != "" {
			m.photograph(b.picture)
		}
	}
	want := m.twin.savedCampaign().Solo
	equal(t, "the last scene", want.Scene.Number, 3)
	eventually(t, "the same story on disk", func() bool {
		entries, _ := store.At(m.home, m.home).ListCampaigns()
		if len(entries) != 1 {
			return false
		}
		theirs, err := store.ReadCampaign(entries[0].Path)
		return err == nil && reflect.DeepEqual(theirs.Book.State.Solo, want)
	})
}
