package record

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

// Validate refuses a record that play could not go on from. Others are any
// further rules that its states name.
func (r Record) Validate(rs *ruleset.Ruleset, others ...*ruleset.Ruleset) error {
	known := append([]*ruleset.Ruleset{rs, rulesfile.Standard()}, others...)
	var checked character.Character
	return r.Check(func(c character.Character) error {
		i := slices.IndexFunc(known, func(rs *ruleset.Ruleset) bool { return rs.ID() == c.HouseRules })
		if i < 0 {
			return errors.New("house_rules names rules that are not at hand")
		}
		unchecked := withoutSharedRows(c, checked)
		checked = c
		if err := unchecked.Validate(known[i]); err != nil {
			return err
		}
		return sheet.Derive(known[i], c).Validate()
	})
}

// Check refuses a book with a broken journal, or with any state that the given check refuses.
func (r Book[S]) Check(valid func(S) error) error {
	if err := valid(r.State); err != nil {
		return fmt.Errorf("in state, %w", err)
	}
	last := 0
	for i := range r.Journal {
		number := r.Journal[i].Number
		if number <= last || number > r.Written {
			return errors.New("in journal, the numbers n must rise, and stay within header.written")
		}
		last = number
	}
	for _, step := range slices.Concat(r.Undo, r.Redo) {
		if step.State == nil {
			continue
		}
		if err := valid(*step.State); err != nil {
			return fmt.Errorf("in undo or redo, %w", err)
		}
	}
	return nil
}

// withoutSharedRows leaves out the long lists that a state shares with another, so that a save checks each once.
func withoutSharedRows(c, other character.Character) character.Character {
	c.Items, c.Powers, c.Skills = unshared(c.Items, other.Items), unshared(c.Powers, other.Powers), unshared(c.Skills, other.Skills)
	c.Notebook = unshared(c.Notebook, other.Notebook)
	return c
}

func unshared[R any](rows, others []R) []R {
	if len(rows) > 0 && len(rows) == len(others) && &rows[0] == &others[0] {
		return nil
	}
	return rows
}
