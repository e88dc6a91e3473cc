package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"unbowed/app/internal/platform"

	"github.com/rogpeppe/go-internal/robustio"
)

func (l Library) bin() string { return filepath.Join(l.Folder, "bin") }

// ListBin lists the deleted characters.
func (l Library) ListBin() Listing { return ListFolder(l.bin()) }

// Delete moves a character to the bin, and gives its path there.
func (l Library) Delete(path string) (string, error) { return l.move(path, l.bin()) }

// Restore moves a character out of the bin, and gives its new path. One that the library
// has again comes back as another, since a campaign could not tell two with one id apart.
func (l Library) Restore(path string) (string, error) {
	doc, unreadable := Read(path)
	if _, twin := l.Find()[doc.MemberID()]; unreadable != nil || !twin {
		return l.move(path, l.Folder)
	}
	doc, err := l.AddCopy(doc, "restored")
	if err != nil {
		return "", err
	}
	return doc.Origin.Path, failed("remove", path, os.Remove(path))
}

// RestoreCampaign is Restore for a campaign.
func (l Library) RestoreCampaign(path string) (string, error) {
	c, unreadable := ReadCampaign(path)
	if unreadable != nil || l.FindCampaign(c.ID.String()) == "" {
		return l.move(path, l.Campaigns())
	}
	c, err := l.AddCampaign(c.copied("restored"))
	if err != nil {
		return "", err
	}
	return c.Origin.Path, failed("remove", path, os.Remove(path))
}

func (l Library) move(path, folder string) (moved string, err error) {
	if err := l.makeFolder(folder); err != nil {
		return "", err
	}
	err = l.locked(path, func() error {
		moved = freePath(folder, filepath.Base(path))
		return failed("move", path, robustio.Rename(path, moved))
	})
	return moved, err
}

// copyToBin copies, since the file may be on another disk than the bin.
func (l Library) copyToBin(path string) error {
	data, err := readFile(path)
	if err != nil {
		return failed("keep a copy of", path, err)
	}
	return l.keepInBin(strings.TrimSuffix(filepath.Base(path), Extension)+Extension, data)
}

func (l Library) keepInBin(name string, data []byte) error {
	if err := l.makeFolder(l.bin()); err != nil {
		return err
	}
	return WriteFile(freePath(l.bin(), name), data)
}

// writeOver keeps in the bin any file that it replaces, which may hold what an export leaves out.
func (l Library) writeOver(path string, data []byte) error {
	return l.locked(path, func() error {
		old, err := readFile(path)
		if err == nil {
			err = l.keepInBin(filepath.Base(path), old)
		}
		if ignoreMissing(err) != nil {
			return failed("replace", path, err)
		}
		return WriteFile(path, data)
	})
}

// Binned lists every file in the bin: characters, campaigns, house rules and damaged files.
func (l Library) Binned() (paths []string, _ error) {
	files, err := os.ReadDir(l.bin())
	for _, f := range files {
		name := platform.RealName(f.Name())
		if !f.IsDir() && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(l.bin(), name))
		}
	}
	return paths, failed("read the folder", l.bin(), ignoreMissing(err))
}

// Erase removes files of the bin for good. It is given them so that it takes only what the player was told of.
func Erase(binned []string) error {
	var failures []error
	for _, path := range binned {
		err := errors.Join(ignoreMissing(os.Remove(path)), ignoreMissing(os.Remove(platform.Stub(path))))
		failures = append(failures, failed("remove", path, err))
	}
	return cmp.Or(failures...)
}
