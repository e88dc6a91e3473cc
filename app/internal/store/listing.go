package store

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

// Entry is a character as the roster lists it.
type Entry struct {
	Path  string
	ID    uuid.UUID
	Saved time.Time
	format.Summary
	// Twin marks a character that another file of the folder holds too.
	Twin bool
}

// MemberID is what a campaign knows the character by.
func (e Entry) MemberID() campaign.MemberID { return campaign.MemberID(e.ID.String()) }

// Marks number, by id, the entries that neither a name nor classes tell apart. An entry does not know its player.
func Marks(entries []Entry) map[string]string {
	var all []sheet.Named
	for _, entry := range entries {
		all = append(all, sheet.Named{ID: entry.ID.String(), Character: character.Character{Name: entry.Name + ", " + entry.Classes}})
	}
	return sheet.Marks(all)
}

// Listing is a folder's characters by name, and its files that cannot be read.
type Listing struct {
	Entries  []Entry
	Problems []error
	// Others are the rest of the bin's files, in a listing of the bin.
	Others []BinnedFile
}

// Twins finds two files that hold one character, as a copied file or a sync service can leave.
func (l Listing) Twins() (first, second Entry, found bool) {
	seen := make(map[uuid.UUID]int, len(l.Entries))
	for i, entry := range l.Entries {
		if earlier, twin := seen[entry.ID]; twin {
			return l.Entries[earlier], entry, true
		}
		seen[entry.ID] = i
	}
	return first, second, false
}

// List reads the header of every character in the library.
func (l Library) List() Listing {
	if err := l.Reachable(); err != nil {
		return Listing{Problems: []error{err}}
	}
	return ListFolder(l.Folder)
}

// ListFolder reads the header of every character file in a folder.
func ListFolder(folder string) (listing Listing) {
	paths, err := disk.ListStories(folder, format.Extension)
	if err != nil {
		listing.Problems = append(listing.Problems, err)
	}
	for _, path := range paths {
		var h format.Header
		err := disk.ReadStart(path, func(r io.ReadSeeker) error { return format.Characters.ReadHeader(r, &h) })
		if err == nil && h.ID == uuid.Nil {
			err = disk.Failed("open", path, format.ErrNoID)
		}
		if err != nil {
			listing.Problems = append(listing.Problems, err)
		} else {
			listing.Entries = append(listing.Entries, Entry{Path: path, ID: h.ID, Saved: h.Saved, Summary: h.Summary})
		}
	}
	sortByName(listing.Entries)
	markTwins(listing.Entries)
	return listing
}

func markTwins(entries []Entry) {
	files := make(map[uuid.UUID]int, len(entries))
	for _, entry := range entries {
		files[entry.ID]++
	}
	for i := range entries {
		entries[i].Twin = files[entries[i].ID] > 1
	}
}

func sortByName(entries []Entry) {
	lower := make(map[string]string, len(entries))
	for _, entry := range entries {
		lower[entry.Name] = strings.ToLower(entry.Name)
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(strings.Compare(lower[a.Name], lower[b.Name]), strings.Compare(a.Path, b.Path))
	})
}

// Find lists, by id, the characters of the library and the NPCs of its
// campaigns. Of two files with one id, it takes the one saved last.
func (l Library) Find() map[campaign.MemberID]Entry {
	found := make(map[campaign.MemberID]Entry)
	for _, entry := range slices.Concat(l.NPCs().List().Entries, l.List().Entries) {
		if id := entry.MemberID(); !entry.Saved.Before(found[id].Saved) {
			found[id] = entry
		}
	}
	return found
}

// Thumbnail is a listed character's portrait, or nil. It stops reading before the journal.
func (e Entry) Thumbnail() []byte {
	var held format.Portraits
	if e.Portrait == "" || disk.ReadSection(e.Path, "portraits", &held) != nil {
		return nil
	}
	return held.Sound(e.Portrait)
}
