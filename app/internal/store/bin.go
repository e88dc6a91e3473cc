package store

import (
	"os"
	"path/filepath"
	"strings"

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
