package store

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/migrate"
	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/statblock"
	"unbowed/rules/words"
)

var foeShelf = shelf[bestiary.Kind]{"foes", "foe", 500, func(k *bestiary.Kind) *string { return &k.Name }, migrate.OwnFoes}

type bestiaryFile struct {
	format.Label
	Foes bestiary.Bestiary `json:"foes"`
}

func readBestiary(path string) (bestiary.Bestiary, error) {
	var file bestiaryFile
	if err := disk.ReadJSON(path, format.Bestiaries, &file); err != nil {
		return nil, err
	}
	for i, kind := range file.Foes {
		file.Foes[i] = kind.Tidied()
	}
	if err := file.Foes.Validate(); err != nil {
		return nil, disk.Failed("open", path, err)
	}
	return file.Foes, nil
}

// WriteBestiary saves some foes as a file that another library can import.
func WriteBestiary(path string, foes bestiary.Bestiary) error {
	return disk.WriteJSON(path, bestiaryFile{format.Bestiaries.Label(), foes})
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

// OwnFoes gives the GM's own foes, which serve every campaign.
func (l Library) OwnFoes() (bestiary.Bestiary, error) {
	foes, err := foeShelf.all(l)
	return bestiary.Bestiary(foes).With(), err
}

// KeepFoe adds a foe to the GM's own, or changes the one that it replaces.
func (l Library) KeepFoe(replaces string, kind bestiary.Kind) error {
	return foeShelf.change(l, func(listed []Listed) (_ []shelved[bestiary.Kind], _ []Listed, err error) {
		replaced := named(listed, replaces)
		if namesake := named(listed, kind.Name); namesake != nil && !slices.Equal(namesake, replaced) {
			err = fmt.Errorf("you already have a foe called %s", words.Quote(kind.Name))
		}
		return []shelved[bestiary.Kind]{{Content: kind.Tidied()}}, replaced, err
	})
}

// ForgetFoe takes a foe out of the GM's own. Encounters that have it keep it.
func (l Library) ForgetFoe(name string) error { return foeShelf.forget(l, name) }

// ReadFoeText gives the text of a file of stat blocks, or enough of it to be refused as too long.
func ReadFoeText(path string) (text string, err error) {
	err = disk.ReadStart(path, func(r io.ReadSeeker) error {
		start, err := io.ReadAll(io.LimitReader(format.Text(r), statblock.MaxText+1))
		text = string(start)
		return err
	})
	return text, err
}

// IsBestiary tells a bestiary file, whatever its name, from a text of stat blocks.
func IsBestiary(path, text string) bool {
	return strings.EqualFold(filepath.Ext(path), format.BestiaryExtension) || strings.HasPrefix(strings.TrimSpace(text), "{")
}

// ImportFoes adds the foes of a bestiary file, as AddFoes does.
func (l Library) ImportFoes(path string) (added int, _ error) {
	theirs, err := readBestiary(path)
	if err != nil {
		return 0, err
	}
	return l.AddFoes(theirs)
}

// AddFoes adds some foes to the GM's own, all or none, and counts those that were new.
// One that differs from a namesake is kept beside it.
func (l Library) AddFoes(theirs bestiary.Bestiary) (added int, err error) {
	err = foeShelf.change(l, func([]Listed) (kept []shelved[bestiary.Kind], _ []Listed, _ error) {
		own, err := foeShelf.all(l)
		for _, kind := range theirs {
			if nameApart(&kind, own) {
				own, kept = append(own, kind), append(kept, shelved[bestiary.Kind]{Content: kind})
			}
		}
		added = len(kept)
		return kept, nil, err
	})
	return added, err
}

// nameApart numbers a foe until it has no namesake, and reports false if the very same foe is there already.
func nameApart(kind *bestiary.Kind, own []bestiary.Kind) (isNew bool) {
	for n, name := 2, kind.Name; ; n++ {
		index := kit.Index(own, kind.Name)
		if index < 0 || reflect.DeepEqual(own[index], *kind) {
			return index < 0
		}
		kind.Name = numbered(name, n)
	}
}
