package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

// Default rules that are replaced go to the bin, under a name made from their text. So a version that
// is missing both from the file and from the bin was replaced by a computer that had not seen it.

func (l Library) rulesPath() string { return filepath.Join(l.Folder, rulesFile) }

// DefaultRules gives the rules for characters outside any campaign. With an
// error, they are the standard ones.
func (l Library) DefaultRules() (*ruleset.Ruleset, error) {
	rs, err := readRulesLeniently(rulesfile.Standard(), l.rulesPath())
	if err == nil {
		return rs, nil
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return rulesfile.Standard(), err
}

// SaveDefaultRules replaces the default, and keeps in the bin what it replaces.
func (l Library) SaveDefaultRules(rs *ruleset.Ruleset) error {
	return l.Locked(l.rulesPath(), func() error { return l.saveRules([]byte(rulesfile.File(rs))) })
}

func (l Library) saveRules(text []byte) error {
	if _, err := l.settleRules(); err != nil {
		return err
	}
	old, err := disk.ReadFile(l.rulesPath())
	if disk.IgnoreMissing(err) != nil {
		return disk.Failed("replace", l.rulesPath(), err)
	}
	if _, err := l.binRules(old, text); err != nil {
		return err
	}
	if err := l.Make(l.Folder); err != nil {
		return err
	}
	if err := disk.WriteFile(l.rulesPath(), text); err != nil {
		return err
	}
	l.BackUp(l.rulesPath(), text)
	return nil
}

// SettleDefaultRules puts in the bin the versions that a sync service has replaced or renamed, and reports whether any was new there.
func (l Library) SettleDefaultRules() (clashed bool, _ error) {
	if !disk.Exists(l.rulesPath()) {
		return false, nil
	}
	err := l.Locked(l.rulesPath(), func() (err error) {
		clashed, err = l.settleRules()
		return err
	})
	return clashed, err
}

func (l Library) settleRules() (clashed bool, _ error) {
	current, err := disk.ReadFile(l.rulesPath())
	if err != nil {
		// DefaultRules reports a file that cannot be read.
		return false, nil
	}
	paths, unlisted := disk.List(l.Folder, RulesExtension)
	for _, path := range append(paths, l.LastSaved(l.rulesPath())) {
		ours := path != "" && filepath.Dir(path) != l.Folder
		if !ours && disk.ServiceCopyOf(path) != l.rulesPath() {
			continue
		}
		lost, err := disk.ReadFile(path)
		if err != nil {
			return clashed, disk.Failed("open", path, disk.IgnoreMissing(err))
		} else if ours && bytes.Equal(lost, current) {
			continue
		}
		isNew, err := l.binRules(lost, current)
		if err == nil {
			clashed, err = clashed || isNew, disk.Remove(path)
		}
		if err != nil {
			return clashed, err
		}
	}
	return clashed, unlisted
}

func (l Library) binRules(old, successor []byte) (isNew bool, _ error) {
	name := fmt.Sprintf("house-rules-%.8s%s", format.Checksum(old), RulesExtension)
	if len(old) == 0 || bytes.Equal(old, successor) || disk.Exists(filepath.Join(l.Bin(), name)) {
		return false, nil
	}
	return true, l.KeepInBin(name, old)
}
