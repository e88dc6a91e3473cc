// Package valid checks values, and says where in a rules file or a form each mistake lies.
package valid

import (
	"errors"
	"fmt"
)

// Mistake is a cause with its place, in the words of a rules file: a heading, a row's id and a key.
// Any of the three may be empty.
type Mistake struct {
	Table, Row, Key string
	Cause           error
}

func (m Mistake) Error() string {
	if m.Row == "" {
		return m.Cause.Error()
	}
	return fmt.Sprintf("%s %s: %v", m.Table, m.Row, m.Cause)
}

// Blame finds the place of an error, if it has one.
func Blame(err error) Mistake {
	if mistake, placed := errors.AsType[Mistake](err); placed {
		return mistake
	}
	return Mistake{Cause: err}
}

// At blames one key for a mistake, if there is one.
func At(key string, err error) error {
	if err == nil {
		return nil
	}
	return Mistake{Key: key, Cause: err}
}

// In blames one row or table for a mistake, if there is one.
func In[Table, ID ~string](table Table, id ID, err error) error {
	if err == nil {
		return nil
	}
	mistake := Blame(err)
	mistake.Table, mistake.Row = string(table), string(id)
	return mistake
}
