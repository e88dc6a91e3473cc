package kit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// ID is how one row refers to another. It stays the same when the row is renamed.
type ID string

// IDOf is the id that a name gives. Names that differ in more than letter case, or spaces for hyphens, give different ones.
func IDOf(name string) ID {
	// One pass, since a tap asks for it of every row that has no id of its own.
	var id strings.Builder
	id.Grow(len(name))
	for word := range strings.FieldsSeq(name) {
		if id.Len() > 0 {
			id.WriteByte('-')
		}
		for _, char := range word {
			id.WriteRune(unicode.ToLower(char))
		}
	}
	return ID(id.String())
}

// orOf stands in for the id of a row in a list or a stat block, which people write without one.
func (id ID) orOf(name string) ID {
	if id != "" {
		return id
	}
	return IDOf(name)
}

// Thing is a row with an id: an item, an attack, a power, a skill, a condition or a note.
type Thing interface {
	Row
	Key() ID
	Validate() error
}

// Things gives a list of any one kind as things.
func Things[T Thing](list []T) []Thing {
	things := make([]Thing, len(list))
	for i, row := range list {
		things[i] = row
	}
	return things
}

// IndexOf finds a row by its id, or gives -1.
func IndexOf[T Thing](rows []T, id ID) int {
	if id == "" {
		return -1
	}
	for i := range rows {
		if rows[i].Key() == id {
			return i
		}
	}
	return -1
}

// Find gives the row with an id.
func Find[T Thing](rows []T, id ID) (row T, found bool) {
	if i := IndexOf(rows, id); i >= 0 {
		return rows[i], true
	}
	return row, false
}

// FreeID numbers an id until none of some rows has it.
func FreeID[T Thing](rows []T, id ID) ID {
	free := id
	for n := 2; IndexOf(rows, free) >= 0; n++ {
		free = ID(fmt.Sprint(id, "-", n))
	}
	return free
}

// Put gives a new list, with a row in place of the one that has its id, or else at the end. Lists are shared with undo.
func Put[Rows ~[]T, T Thing](rows Rows, row T) Rows {
	i := IndexOf(rows, row.Key())
	if i < 0 {
		return append(slices.Clip(rows), row)
	}
	rows = slices.Clone(rows)
	rows[i] = row
	return rows
}

// Without gives a list that lacks the row with an id. An empty one is nil, as it is when read from a file.
func Without[Rows ~[]T, T Thing](rows Rows, id ID) Rows {
	i := IndexOf(rows, id)
	switch {
	case i < 0:
		return rows
	case len(rows) == 1:
		return nil
	}
	return slices.Concat(rows[:i], rows[i+1:])
}

// Named picks rows of a list by name, each once. Any that a replaced list no longer has is left out.
func Named[T Thing](list []T, names []string) (rows []T) {
	for _, name := range names {
		if row, listed := Find(list, IDOf(name)); listed {
			rows = Put(rows, row)
		}
	}
	return rows
}

// ValidateRows refuses a list that is too long, has a bad row, or has an id twice.
func ValidateRows[T Thing](field string, rows []T, most int) error {
	if err := valid.Within("the number of "+field, 0, most, len(rows)); err != nil {
		return err
	}
	seen := make(map[ID]bool, len(rows))
	for _, row := range rows {
		if err := row.Validate(); err != nil {
			return fmt.Errorf("%s has %s, where %w", field, words.Quote(row.Label()), err)
		}
		if seen[row.Key()] {
			return fmt.Errorf("%s has %s twice", field, words.Quote(row.Label()))
		}
		seen[row.Key()] = true
	}
	return nil
}

// Row is anything that is listed by name.
type Row interface{ Label() string }

// Index finds a row by name in any letter case, or gives -1.
func Index[R Row](rows []R, name string) int {
	name = strings.TrimSpace(name)
	for i := range rows {
		if strings.EqualFold(rows[i].Label(), name) {
			return i
		}
	}
	return -1
}

// Labels lists the names of rows.
func Labels[R Row](rows []R) (names []string) {
	for _, r := range rows {
		names = append(names, r.Label())
	}
	return names
}
