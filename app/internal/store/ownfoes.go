package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"

	"unbowed/app/internal/migrate"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// BestiaryExtension ends the name of a file of foes.
const BestiaryExtension = ".unbowed-bestiary"

const (
	bestiaryFormat = "unbowed-bestiary"
	ownFoesFile    = "own-foes" + BestiaryExtension
)

type bestiaryFile struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Foes    campaign.Bestiary `json:"foes"`
}

func readBestiary(path string) (campaign.Bestiary, error) {
	var file bestiaryFile
	err := readVersioned(path, migrate.Bestiary, &file)
	switch {
	case file.Version > formatVersion:
		return nil, failed("open", path, errNewer)
	case err != nil:
		return nil, err
	case file.Format != bestiaryFormat:
		return nil, failed("open", path, errors.New("it is not an Unbowed bestiary"))
	}
	for i, kind := range file.Foes {
		file.Foes[i] = kind.Tidied()
	}
	if err := file.Foes.Validate(); err != nil {
		return nil, failed("open", path, err)
	}
	return file.Foes, nil
}

// WriteBestiary saves some foes as a file that another library can import.
func WriteBestiary(path string, foes campaign.Bestiary) error {
	return writeJSON(path, bestiaryFile{bestiaryFormat, formatVersion, foes})
}

// ExportFoes writes the GM's own foes to a file.
func (l Library) ExportFoes(path string) error {
	foes, err := l.OwnFoes()
	if err != nil {
		return err
	}
	if len(foes) == 0 {
		return errors.New("you have no foes of your own to export yet")
	}
	return WriteBestiary(path, foes)
}

func (l Library) ownFoesPath() string { return filepath.Join(l.Folder, ownFoesFile) }

// OwnFoes gives the GM's own foes, which serve every campaign.
func (l Library) OwnFoes() (campaign.Bestiary, error) {
	foes, err := readBestiary(l.ownFoesPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return foes, err
}

// KeepFoe adds a foe to the GM's own, or changes the one that it replaces.
func (l Library) KeepFoe(replaces string, kind campaign.Kind) error {
	return l.changeOwnFoes(func(own campaign.Bestiary) (campaign.Bestiary, error) {
		if index := kit.Index(own, replaces); index >= 0 {
			own = slices.Delete(own, index, index+1)
		}
		if kit.Index(own, kind.Name) >= 0 {
			return nil, fmt.Errorf("you already have a foe called %s", words.Quote(kind.Name))
		}
		return own.With(kind.Tidied()), nil
	})
}

// ForgetFoe takes a foe out of the GM's own. Encounters that have it keep it.
func (l Library) ForgetFoe(name string) error {
	return l.changeOwnFoes(func(own campaign.Bestiary) (campaign.Bestiary, error) {
		index := kit.Index(own, name)
		if index < 0 {
			return nil, fmt.Errorf("you have no foe called %s", words.Quote(name))
		}
		return slices.Delete(own, index, index+1), nil
	})
}

// ImportFoes adds the foes of a file, all or none, and counts those that were new.
// One that differs from a namesake is kept beside it.
func (l Library) ImportFoes(path string) (added int, _ error) {
	theirs, err := readBestiary(path)
	if err != nil {
		return 0, err
	}
	err = l.changeOwnFoes(func(own campaign.Bestiary) (campaign.Bestiary, error) {
		had := len(own)
		for _, kind := range theirs {
			own = withImported(own, kind)
		}
		added = len(own) - had
		return own.With(), nil
	})
	return added, err
}

func withImported(own campaign.Bestiary, kind campaign.Kind) campaign.Bestiary {
	for n, name := 2, words.Shorten(kind.Name, 60); ; n++ {
		index := kit.Index(own, kind.Name)
		if index < 0 {
			return append(own, kind)
		}
		if reflect.DeepEqual(own[index], kind) {
			return own
		}
		kind.Name = fmt.Sprintf("%s (%d)", name, n)
	}
}

// changeOwnFoes reads the file anew under its lock, and never writes over one that it cannot read.
func (l Library) changeOwnFoes(change func(campaign.Bestiary) (campaign.Bestiary, error)) error {
	if err := l.makeFolder(l.Folder); err != nil {
		return err
	}
	return l.locked(l.ownFoesPath(), func() error {
		own, err := l.OwnFoes()
		if err == nil {
			own, err = change(own)
		}
		if err == nil {
			err = own.Validate()
		}
		if err != nil {
			return err
		}
		return WriteBestiary(l.ownFoesPath(), own)
	})
}
