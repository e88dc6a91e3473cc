// Package record keeps a character together with its journal and the steps
// that can be undone.
package record

import (
	"cmp"
	"time"

	"unbowed/rules/character"
	"unbowed/rules/journal"
)

// Book is a state with its journal and the steps that can be undone. Its methods
// never change an element that a slice already has, so a plain copy is a
// snapshot that another goroutine may read.
type Book[S any] struct {
	State   S
	Journal []journal.Entry
	// Undo and Redo hold their next step last.
	Undo, Redo []StepOf[S]
	// Written is the number of the latest entry ever written.
	Written int
}

// Record is a character's whole story.
type Record struct{ Book[character.Character] }

// Stamp identifies a step. The caller owns the clock and the ids.
type Stamp struct {
	ID string
	At time.Time
	Sharing
}

// Open starts a book. How it began is not undone.
func Open[S any](state S, entries []journal.Entry, at time.Time) Book[S] {
	b := Book[S]{State: state}
	b.write(entries, Stamp{At: at})
	return b
}

// Begin starts the record of a new character.
func Begin(c character.Character, entries []journal.Entry, at time.Time) Record {
	return Record{Open(c, entries, at)}
}

// Label names a step by the first thing that it wrote.
func Label(entries []journal.Entry) string {
	if len(entries) == 0 {
		return "a waiting die"
	}
	return entries[0].Title
}

// Become moves to a new state as one step, and gives the entries as written.
func (r *Book[S]) Become(state S, entries []journal.Entry, label string, stamp Stamp) []journal.Entry {
	r.DropRedo(stamp.At, state)
	before := r.State
	r.State = state
	written := r.write(entries, stamp)
	r.remember(StepOf[S]{ID: stamp.ID, At: stamp.time(), Label: label, Sharing: stamp.Sharing, State: &before, Remove: numbers(written)})
	return written
}

// Amend puts a state in place of the latest step's, as when one more key is typed in a field.
func (r *Book[S]) Amend(state S) { r.State = state }

// write numbers the entries, and gives the step and its time to those that have none of their own.
func (r *Book[S]) write(entries []journal.Entry, stamp Stamp) []journal.Entry {
	start := len(r.Journal)
	for _, entry := range entries {
		r.Written++
		entry = entry.WithKind()
		entry.Number, entry.Step = r.Written, cmp.Or(entry.Step, stamp.ID)
		entry.At = Stamp{At: cmp.Or(entry.At, stamp.At)}.time()
		r.Journal = append(r.Journal, entry)
	}
	return r.Journal[start:]
}

// time is as a file keeps it.
func (s Stamp) time() time.Time { return s.At.UTC().Truncate(time.Microsecond) }

func numbers(entries []journal.Entry) []int {
	var all []int
	for _, entry := range entries {
		all = append(all, entry.Number)
	}
	return all
}

func byNumber(entry journal.Entry, number int) int { return cmp.Compare(entry.Number, number) }
