package store

import (
	"cmp"
	"path/filepath"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/platform"

	"github.com/rogpeppe/go-internal/robustio"
)

// ListBin lists the deleted characters.
func (l Library) ListBin() Listing { return ListFolder(l.Bin()) }

// Delete moves a character to the bin, and gives its path there.
func (l Library) Delete(path string) (string, error) { return l.move(path, l.Bin()) }

// Restore moves a character or a campaign out of the bin, and gives its new path. One that the
// library has again comes back as another, since steps could not tell two with one id apart.
func (l Library) Restore(path string) (string, error) {
	file, folder := format.Blank(path), l.Folder
	if format.IsCampaign(path) {
		folder = l.Campaigns()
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
