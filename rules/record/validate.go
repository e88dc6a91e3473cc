package record

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Validate refuses a record that play could not go on from.
func (r Record) Validate(rs *ruleset.Ruleset) error {
	if err := r.State.Validate(rs); err != nil {
		return fmt.Errorf("in state, %w", err)
	}
	if err := sheet.Derive(rs, r.State).Validate(); err != nil {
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
		if err := step.State.Validate(rs); err != nil {
			return fmt.Errorf("in undo or redo, %w", err)
		}
	}
	return nil
}
