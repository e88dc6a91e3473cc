package store

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/google/uuid"

	"unbowed/app/internal/platform"
	"unbowed/export"
)

// Library is the folders that Unbowed uses.
type Library struct {
	// Folder holds the characters, the bin and the wizard's draft.
	Folder string
	Config string
	// Sheets is where Print saves, until the player picks another folder.
	Sheets string
	// Paper is used until the player picks one. It is A4 if not given.
	Paper export.Paper
	// Locks is outside Folder, which a sync service may copy to other computers.
	Locks string
	// State holds backups, logs and rescued files. It stays on this computer.
	State string
	// Fixed marks a folder named by UNBOWED_HOME, which the player cannot move.
	Fixed bool

	// usual is Folder until the player chooses one. A chosen folder is never made: if it is gone, its drive may be.
	usual  string
	chosen bool
	// whole is the library that this one is a part of, if any.
	whole string
}

// Locate finds the player's folders. UNBOWED_HOME, if set, holds all but the locks.
func Locate() Library {
	locks := filepath.Join(xdg.CacheHome, "unbowed", "locks")
	if home := os.Getenv("UNBOWED_HOME"); home != "" {
		l := At(resolve(home), locks)
		l.Fixed = true
		return l
	}
	l := Library{
		Folder: filepath.Join(xdg.DataHome, "unbowed"),
		Config: filepath.Join(xdg.ConfigHome, "unbowed"),
		Sheets: filepath.Join(xdg.UserDirs.Documents, "Unbowed sheets"),
		Locks:  locks,
		State:  filepath.Join(xdg.StateHome, "unbowed"),
	}
	// Settings that cannot be read are reported when the window loads them.
	settings, _ := l.LoadSettings()
	return l.In(settings.Library)
}

// In is the library with its characters in a folder of the player's choosing, or for none in the usual one.
func (l Library) In(folder string) Library {
	l.usual = cmp.Or(l.usual, l.Folder)
	l.Folder = cmp.Or(folder, l.usual)
	l.chosen = l.Folder != l.usual
	return l
}

// Elsewhere lists and adds characters in another folder. Their backups stay apart from those of the library's own files.
func (l Library) Elsewhere(folder string) Library {
	l.whole, l.Folder, l.chosen = l.root(), folder, false
	return l
}

func (l Library) root() string { return cmp.Or(l.whole, l.Folder) }

// Reachable refuses a chosen folder that is not there.
func (l Library) Reachable() error {
	if _, err := os.Stat(l.root()); err != nil && l.chosen {
		return FileError{"find the library folder", l.root(), errors.New("plug in its drive, or choose another folder in the File menu")}
	}
	return nil
}

func (l Library) makeFolder(folder string) error {
	if err := l.Reachable(); err != nil {
		return err
	}
	return MakeFolder(folder)
}

// At is a library that keeps everything but its locks in one folder.
func At(home, locks string) Library {
	return Library{Folder: home, Config: home, Sheets: filepath.Join(home, "sheets"), Locks: locks, State: home}
}

// Entry is a character as the roster lists it.
type Entry struct {
	Path  string
	ID    uuid.UUID
	Saved time.Time
	Summary
	// Twin marks a character that another file of the folder holds too.
	Twin bool
}

// Listing is a folder's characters by name, and its files that cannot be read.
type Listing struct {
	Entries  []Entry
	Problems []error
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
	files, err := os.ReadDir(folder)
	// A folder not yet made is an empty library. A link to an unplugged drive is not.
	if err != nil && (Exists(folder) || !errors.Is(err, fs.ErrNotExist)) {
		listing.Problems = append(listing.Problems, failed("read the folder", folder, err))
	}
	for _, f := range files {
		name := platform.RealName(f.Name())
		// macOS leaves "._name" files beside the real ones on foreign disks.
		if !strings.EqualFold(filepath.Ext(name), Extension) || strings.HasPrefix(name, "._") {
			continue
		}
		path := filepath.Join(folder, name)
		h, err := readHeader(path)
		if err != nil {
			listing.Problems = append(listing.Problems, failed("open", path, err))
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

func readHeader(path string) (header, error) {
	if err := checkFile(path); err != nil {
		return header{}, err
	}
	f, err := os.Open(path)
	if err != nil {
		return header{}, err
	}
	// Nothing was written, so closing has nothing to report.
	defer func() { _ = f.Close() }()
	// Few headers are longer, and those are read the slow way.
	start := make([]byte, 1536)
	length, _ := f.ReadAt(start, 0)
	if h, plain := plainHeader(start[:length]); plain {
		return h, nil
	}
	return decodeHeader(io.NewSectionReader(f, 0, maxFileSize))
}

// MakeFolder makes a folder and those above it.
func MakeFolder(folder string) error {
	return failed("make the folder", folder, os.MkdirAll(folder, 0o755))
}

// Add saves a document as a new file of the library.
func (l Library) Add(doc Document) (Document, error) {
	if err := l.makeFolder(l.Folder); err != nil {
		return doc, err
	}
	err := l.Create(freePath(l.Folder, doc.FileName(Extension)), &doc, false)
	return doc, err
}
