package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/internal/rows"
	"unbowed/rules/words"
)

const maxNotes = 1200

// Topic is what a note is about.
type Topic string

// The topics.
const (
	AboutAnything Topic = "note"
	AboutPerson   Topic = "person"
	AboutPlace    Topic = "place"
)

// Topics lists the topics.
func Topics() []Topic { return []Topic{AboutAnything, AboutPerson, AboutPlace} }

// Note is a note, a person or a place. A private one is for the GM only.
type Note struct {
	character.Note
	Topic Topic `json:"topic"`
}

func (n Note) validate() error {
	if !slices.Contains(Topics(), n.Topic) {
		return fmt.Errorf("a note's topic is %s, not %s", words.List(Topics(), "or"), words.Quote(string(n.Topic)))
	}
	return n.Validate()
}

func (s State) validateNotes() error { return rows.Check("notes", s.Notes, maxNotes, Note.validate) }

// KeepNote adds a note, or changes the one that it Replaces.
type KeepNote struct {
	Replaces string
	Note     Note
}

func (m KeepNote) make(t *table) (err error) {
	note := m.Note
	note.Title = strings.TrimSpace(note.Title)
	t.Notes, err = rows.WithNew(t.Notes, "a note, person or place", m.Replaces, note)
	// Even an open note may be made private later.
	t.logEdit("Wrote about " + words.Shorten(note.Title, 60))
	return cmp.Or(err, t.validateNotes())
}

// DropNote removes a note.
type DropNote struct{ Title string }

func (m DropNote) make(t *table) (err error) {
	t.Notes, err = rows.Without(t.Notes, "note", m.Title)
	t.logEdit("Removed " + words.Shorten(m.Title, 60))
	return err
}
