// Package record keeps a character together with its journal and the steps
// that can be undone.
package record

import (
	"cmp"
	"time"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
)

// Record is a character's whole story. Its methods never change an element that
// a slice already has, so a plain copy is a snapshot that another goroutine may read.
type Record struct {
	State   character.Character
	Journal []journal.Entry
	// Undo and Redo hold their next step last.
	Undo, Redo []Step
	// Written is the number of the latest entry ever written.
	Written int
}

// Stamp identifies a step. The caller owns the clock and the ids.
type Stamp struct {
	ID string
	At time.Time
}

// Begin starts the record of a new character. Creation is not undone.
func Begin(c character.Character, entries []journal.Entry, at time.Time) Record {
	r := Record{State: c}
	r.write(entries, at)
	return r
}

// Do takes an action as one step, and gives the entries that it wrote.
func (r *Record) Do(rs *ruleset.Ruleset, a action.Action, source dice.Source, stamp Stamp) ([]journal.Entry, error) {
	outcome, err := action.Apply(rs, r.State, a, source)
	if err != nil {
		return nil, err
	}
	label := "a waiting die"
	if len(outcome.Entries) > 0 {
		label = outcome.Entries[0].Title
	}
	before := r.State
	r.State = outcome.Character
	written := r.write(outcome.Entries, stamp.At)
	r.remember(Step{ID: stamp.ID, Label: label, State: &before, Remove: numbers(written)})
	return written, nil
}

func (r *Record) write(entries []journal.Entry, at time.Time) []journal.Entry {
	start := len(r.Journal)
	for _, entry := range entries {
		r.Written++
		entry.Number, entry.At = r.Written, at.UTC().Truncate(time.Second)
		r.Journal = append(r.Journal, entry)
	}
	return r.Journal[start:]
}

func numbers(entries []journal.Entry) []int {
	var all []int
	for _, entry := range entries {
		all = append(all, entry.Number)
	}
	return all
}

func byNumber(entry journal.Entry, number int) int { return cmp.Compare(entry.Number, number) }
