// Package rows checks and changes lists whose rows each have a name of their own.
package rows

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Check refuses a list that is too long, has a bad row, or has a name twice.
func Check[R kit.Row](what string, rows []R, most int, validate func(R) error) error {
	if err := valid.Within("the number of "+what, 0, most, len(rows)); err != nil {
		return err
	}
	seen := make(map[string]bool, len(rows))
	for _, row := range rows {
		if err := validate(row); err != nil {
			return err
		}
		name := strings.ToLower(row.Label())
		if seen[name] {
			return fmt.Errorf("the %s have %s twice", what, words.Quote(row.Label()))
		}
		seen[name] = true
	}
	return nil
}

// With is a new list with a row in place of the one that it replaces, or of its namesake, or else at the end.
func With[R kit.Row](rows []R, replaces string, row R) []R {
	rows = slices.Clone(rows)
	index := kit.Index(rows, cmp.Or(replaces, row.Label()))
	if index < 0 {
		return append(rows, row)
	}
	rows[index] = row
	return rows
}

// FreeName numbers a name that one of some rows has.
func FreeName[R kit.Row](rows []R, name string) string {
	free := name
	for n := 2; kit.Index(rows, free) >= 0; n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	return free
}

// Without is a new list that lacks the row of a name.
func Without[R kit.Row](rows []R, what, name string) ([]R, error) {
	index := kit.Index(rows, name)
	if index < 0 {
		return rows, fmt.Errorf("there is no %s %s", what, words.Quote(name))
	}
	return Drop(rows, index), nil
}

// WithNew is With for what a person wrote, which a namesake must never replace unasked.
func WithNew[R kit.Row](rows []R, what, replaces string, row R) ([]R, error) {
	if index := kit.Index(rows, row.Label()); index >= 0 && index != kit.Index(rows, replaces) {
		return rows, fmt.Errorf("there is already %s called %s", what, words.Quote(row.Label()))
	}
	return With(rows, replaces, row), nil
}

// Drop is a new list without one row. An empty list is nil, so that a state equals itself after saving and reopening.
func Drop[T any](list []T, index int) []T {
	if len(list) == 1 {
		return nil
	}
	return slices.Concat(list[:index], list[index+1:])
}
