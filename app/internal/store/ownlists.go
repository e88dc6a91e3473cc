package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"unbowed/app/internal/migrate"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

const ownListsFile = "own-lists.json"

// maxOwnRows is the most things that a player can keep.
const maxOwnRows = 2000

// ownLists is the file of the things that a player keeps for their other characters.
type ownLists struct {
	Version int `json:"version"`
	kit.Lists
}

func (l Library) ownListsPath() string { return filepath.Join(l.Folder, ownListsFile) }

// OwnLists gives the items, powers, skills and conditions that the player has kept.
func (l Library) OwnLists() (kit.Lists, error) {
	var own ownLists
	err := readVersioned(l.ownListsPath(), migrate.OwnLists, &own)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return kit.Lists{}, nil
	case own.Version > formatVersion:
		err = failed("open", l.ownListsPath(), errNewer)
	case err == nil:
		err = failed("open", l.ownListsPath(), own.Validate())
	}
	if err != nil {
		return kit.Lists{}, err
	}
	return own.Lists, nil
}

// KeepRow adds an item, a power, a skill or a condition to the player's own lists, as new, in place of any of its name.
func (l Library) KeepRow(row kit.Row) error {
	var kept kit.Lists
	switch row := row.(type) {
	case character.Item:
		row.Quantity, row.Place, row.Line = 1, "", ""
		kept.Items = []character.Item{row}
	case character.Power:
		row.Spent = 0
		kept.Powers = []character.Power{row}
	case character.Skill:
		kept.Skills = []character.Skill{row}
	case character.Condition:
		kept.Conditions = []character.Condition{row}
	default:
		return errors.New("only an item, a power, a skill or a condition can be kept")
	}
	return l.changeOwnLists(func(own *kit.Lists) error {
		*own = own.With(kept)
		if len(own.Items)+len(own.Powers)+len(own.Skills)+len(own.Conditions) > maxOwnRows {
			return fmt.Errorf("your own lists can hold at most %d things", maxOwnRows)
		}
		return kept.Validate()
	})
}

// ForgetRow takes a thing out of the player's own lists. Characters who have it keep it.
func (l Library) ForgetRow(kind character.RowKind, name string) error {
	return l.changeOwnLists(func(own *kit.Lists) error {
		found := false
		switch kind {
		case character.ItemRow:
			found = forget(&own.Items, name)
		case character.PowerRow:
			found = forget(&own.Powers, name)
		case character.SkillRow:
			found = forget(&own.Skills, name)
		case character.ConditionRow:
			found = forget(&own.Conditions, name)
		default:
		}
		if !found {
			return fmt.Errorf("your own lists have no %s %s", kind, words.Quote(name))
		}
		return nil
	})
}

func forget[R kit.Row](rows *[]R, name string) (found bool) {
	i := kit.Index(*rows, name)
	if i >= 0 {
		*rows = slices.Delete(*rows, i, i+1)
	}
	return i >= 0
}

// changeOwnLists reads the file anew under its lock, and never writes over one that it cannot read.
func (l Library) changeOwnLists(change func(*kit.Lists) error) error {
	if err := l.makeFolder(l.Folder); err != nil {
		return err
	}
	return l.locked(l.ownListsPath(), func() error {
		own, err := l.OwnLists()
		if err != nil {
			return err
		}
		if err := change(&own); err != nil {
			return err
		}
		return writeJSON(l.ownListsPath(), ownLists{formatVersion, own})
	})
}
