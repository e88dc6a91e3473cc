package record

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Validate refuses a record that play could not go on from.
func (r Record) Validate(rs *ruleset.Ruleset) error {
	if err := validateState(rs, r.State); err != nil {
		return fmt.Errorf("in state, %w", err)
	}
	last := 0
	for _, entry := range r.Journal {
		if entry.Number <= last || entry.Number > r.Written {
			return errors.New("in journal, the numbers n must rise, and stay within header.written")
		}
		last = entry.Number
	}
	for _, step := range slices.Concat(r.Undo, r.Redo) {
		if step.State == nil {
			continue
		}
		if err := validateState(rs, *step.State); err != nil {
			return fmt.Errorf("in undo or redo, %w", err)
		}
	}
	return nil
}

func validateState(rs *ruleset.Ruleset, c character.Character) error {
	if err := c.Validate(rs); err != nil {
		return err
	}
	return sheet.Derive(rs, c).Validate()
}
