package store

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/platform"
	"unbowed/rules/words"

	"github.com/rogpeppe/go-internal/robustio"
)

// BinnedFile is something in the bin that is no character.
type BinnedFile struct {
	Path, What, Name string
	// Restorable marks one that Restore can take.
	Restorable bool

	written time.Time
}

// ListBin lists the deleted characters, and all else that the bin holds.
func (l Library) ListBin() Listing {
	listing := ListFolder(l.Bin())
	// ListFolder has reported a bin that cannot be read.
	paths, _ := l.Binned()
	for _, path := range paths {
		if !strings.EqualFold(filepath.Ext(path), format.Extension) || disk.ServiceCopyOf(path) != "" {
			listing.Others = append(listing.Others, binnedAt(path))
		}
	}
	slices.SortStableFunc(listing.Others, func(a, b BinnedFile) int { return b.written.Compare(a.written) })
	return listing
}

func binnedAt(path string) BinnedFile {
	file := BinnedFile{Path: path, What: "Replaced or damaged file", Name: filepath.Base(path)}
	if info, err := os.Stat(path); err == nil {
		file.written = info.ModTime()
	}
	var named struct {
		Name string `json:"name"`
	}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == RulesExtension:
		file.What, file.Name = "House rules", "Replaced on "+file.written.Format("2 Jan 2006, 15:04:05")
	case slices.Contains(stories, extension) && disk.ReadSection(path, "state", &named) == nil,
		shelfOf(path) != "" && disk.ReadSection(path, "header", &named) == nil:
		noun := cmp.Or(strings.TrimPrefix(strings.TrimPrefix(extension, format.Extension), "-"), "character")
		file.What, file.Name, file.Restorable = words.Capital(noun), words.Shorten(named.Name, 60), true
	}
	return file
}

// shelfOf is the folder in which a foe, a row or a table belongs, or nothing for any other file.
func shelfOf(path string) string {
	for _, folder := range []string{foeShelf.folder, tableShelf.folder, itemShelf.folder} {
		if slices.Contains(archived[folder], strings.ToLower(filepath.Ext(path))) {
			return folder
		}
	}
	return ""
}

// Delete moves a character to the bin, and gives its path there.
func (l Library) Delete(path string) (string, error) { return l.move(path, l.Bin()) }

// Restore moves a character, a campaign or a thing of a shelf out of the bin, and gives its new path. One that the
// library has again comes back as another, since steps could not tell two with one id apart.
func (l Library) Restore(path string) (string, error) {
	file, folder := format.Blank(path), l.Folder
	if format.IsCampaign(path) {
		folder = l.Campaigns()
	} else if shelf := shelfOf(path); shelf != "" {
		return l.move(path, filepath.Join(l.Folder, shelf))
	}
	if disk.Read(path, file) != nil || !l.has(file.Info().ID) {
		return l.move(path, folder)
	}
	file = file.Copy("restored")
	if err := l.AddFile(file); err != nil {
		return "", err
	}
	return file.Info().Origin.Path, disk.Remove(path)
}

func (l Library) move(path, folder string) (moved string, err error) {
	if err := l.Make(folder); err != nil {
		return "", err
	}
	err = l.Locked(path, func() error {
		moved = disk.FreePath(folder, filepath.Base(path))
		return disk.Failed("move", path, robustio.Rename(path, moved))
	})
	return moved, err
}

// Binned lists every file in the bin: characters, campaigns, house rules and damaged files.
func (l Library) Binned() ([]string, error) { return disk.List(l.Bin()) }

// Erase removes files of the bin for good. It is given them so that it takes only what the player was told of.
func Erase(binned []string) error {
	var failures []error
	for _, path := range binned {
		failures = append(failures, disk.Remove(path), disk.Remove(platform.Stub(path)))
	}
	return cmp.Or(failures...)
}
