package session

import (
	"sync"
	"time"

	"unbowed/app/internal/format"
	"unbowed/rules/record"
)

// file is what an open character and an open campaign have alike: a book that takes notes and steps, and its state on disk.
type file struct {
	session *Session
	// stored and book point into the character or the campaign.
	stored format.File
	book   book
	// adopt takes another program's version, and refresh follows every change.
	adopt   func(format.File)
	refresh func()
	// edits counts the changes, and belongs to the owner.
	edits int

	// The rest is shared with the background.
	mu      sync.Mutex
	origin  format.Origin
	written int
	failure error
}

// book is a record.Book of either state.
type book interface {
	Jot(text string, at time.Time) error
	AddNote(text string, stamp record.Stamp) error
	EditNote(number int, text string, stamp record.Stamp) error
	DeleteNote(number int, stamp record.Stamp) error
	UndoStep() (string, error)
	RedoStep() (string, error)
	KeepOrder() (restore func())
}

// add opens a character or a campaign that has been read.
func (s *Session) add(read format.File) *file {
	f := &file{session: s, origin: read.Info().Origin, refresh: func() {}}
	switch read := read.(type) {
	case *format.Document:
		c := &Character{Document: *read, file: f}
		f.stored, f.book, f.refresh = &c.Document, &c.Record, c.derive
		f.adopt = func(theirs format.File) { c.Document = *theirs.(*format.Document) }
		s.characters = append(s.characters, c)
	case *format.Campaign:
		g := &Campaign{Campaign: *read, file: f}
		f.stored, f.book = &g.Campaign, &g.Book
		f.adopt = func(theirs format.File) { g.Campaign = *theirs.(*format.Campaign) }
		s.campaigns = append(s.campaigns, g)
	}
	return f
}

// files lists all that is open.
func (s *Session) files() (all []*file) {
	for _, g := range s.campaigns {
		all = append(all, g.file)
	}
	for _, c := range s.characters {
		all = append(all, c.file)
	}
	return all
}

func (f *file) path() string { return f.stored.Info().Origin.Path }

// touch follows every change to the book.
func (f *file) touch() {
	f.edits++
	f.refresh()
}

// finish ends a change to the book, unless it was refused.
func (f *file) finish(refusal error) error {
	if refusal == nil {
		f.touch()
		f.session.changed()
	}
	return refusal
}

// Jot is as in Story.
func (f *file) Jot(text string) error { return f.finish(f.book.Jot(text, format.Now())) }

// AddNote is as in Story.
func (f *file) AddNote(text string) error { return f.finish(f.book.AddNote(text, format.Stamp())) }

// EditNote rewrites a note of the journal.
func (f *file) EditNote(number int, text string) error {
	return f.finish(f.book.EditNote(number, text, format.Stamp()))
}

// DeleteNote removes a note from the journal.
func (f *file) DeleteNote(number int) error {
	return f.finish(f.book.DeleteNote(number, format.Stamp()))
}

// Saving reports whether a change is still unwritten, and why if a write failed.
func (f *file) Saving() (unwritten bool, failure error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.written < f.edits, f.failure
}

func (f *file) onDisk() (origin format.Origin, written int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.origin, f.written
}
