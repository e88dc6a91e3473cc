// Package store is the library: its folders, the lists of what they hold, and what goes in and out.
package store

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/google/uuid"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/export"
	"unbowed/rules/campaign"
)

// Library is the folders that Unbowed uses.
type Library struct {
	disk.Folders
	// Sheets is where Print saves, until the player picks another folder.
	Sheets string
	// Paper is used until the player picks one. It is A4 if not given.
	Paper export.Paper
	// Fixed marks a folder named by UNBOWED_HOME, which the player cannot move.
	Fixed bool

	// usual is Folder until the player chooses one.
	usual string
}

// Locate finds the player's folders. UNBOWED_HOME, if set, holds all but the locks.
func Locate() Library {
	locks := filepath.Join(xdg.CacheHome, "unbowed", "locks")
	if home := os.Getenv("UNBOWED_HOME"); home != "" {
		l := At(disk.Resolve(home), locks)
		l.Fixed = true
		return l
	}
	l := Library{Sheets: filepath.Join(xdg.UserDirs.Documents, "Unbowed sheets"), Folders: disk.Folders{
		Folder: filepath.Join(xdg.DataHome, "unbowed"),
		Config: filepath.Join(xdg.ConfigHome, "unbowed"),
		Locks:  locks,
		State:  filepath.Join(xdg.StateHome, "unbowed"),
	}}
	// Settings that cannot be read are reported when the window loads them.
	settings, _ := l.LoadSettings()
	return l.In(settings.Library)
}

// In is the library with its characters in a folder of the player's choosing, or for none in the usual one.
func (l Library) In(folder string) Library {
	l.usual = cmp.Or(l.usual, l.Folder)
	l.Folder = cmp.Or(folder, l.usual)
	l.Chosen = l.Folder != l.usual
	return l
}

// Elsewhere lists and adds characters in another folder. Their backups stay apart from those of the library's own files.
func (l Library) Elsewhere(folder string) Library {
	l.Whole, l.Folder, l.Chosen = l.Root(), folder, false
	return l
}

// At is a library that keeps everything but its locks in one folder.
func At(home, locks string) Library {
	return Library{Folders: disk.Folders{Folder: home, Config: home, Locks: locks, State: home}, Sheets: filepath.Join(home, "sheets")}
}

// Entry is a character as the roster lists it.
type Entry struct {
	Path  string
	ID    uuid.UUID
	Saved time.Time
	format.Summary
	// Twin marks a character that another file of the folder holds too.
	Twin bool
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
		if id := campaign.MemberID(entry.ID.String()); !entry.Saved.Before(found[id].Saved) {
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
