//go:build linux

package app

import (
	"reflect"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
)

func TestTheRealWindowPlaysASoloAdventure(t *testing.T) {
	m := newMirror(t)
	playAdventure(m.twin, m.follow, m.photograph)
	want := m.twin.savedCampaign().Solo
	equal(t, "the last scene", want.Scene.Number, 5)
	eventually(t, "the same story on disk", func() bool {
		entries, _ := store.At(m.home, m.home).ListCampaigns()
		if len(entries) != 1 {
			return false
		}
		var theirs format.Campaign
		err := disk.Read(entries[0].Path, &theirs)
		return err == nil && reflect.DeepEqual(theirs.Book.State.Solo, want)
	})
}
