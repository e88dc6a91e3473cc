package record

import (
	"errors"
	"slices"

	"unbowed/rules/journal"
)

// Entry finds one of the journal by its number.
func (r Book[S]) Entry(number int) (_ journal.Entry, found bool) {
	i, found := slices.BinarySearchFunc(r.Journal, number, byNumber)
	if !found {
		return journal.Entry{}, false
	}
	return r.Journal[i], true
}

// rewrite puts an entry in place of the one with its number, as a step.
func (r *Book[S]) rewrite(entry journal.Entry, label string, stamp Stamp) {
	r.DropRedo(stamp.At)
	r.remember(r.cross(StepOf[S]{ID: stamp.ID, At: stamp.time(), Label: label, Remove: []int{entry.Number}, Restore: []journal.Entry{entry}}))
}

// ErrNoEntry refuses a change to an entry that has gone.
var ErrNoEntry = errors.New("that line is no longer in the journal")

// ShareEntry lets the players read an entry of the GM's, or no longer, as a step.
func (r *Book[S]) ShareEntry(number int, shared bool, label string, stamp Stamp) error {
	entry, found := r.Entry(number)
	if !found {
		return ErrNoEntry
	}
	entry.Shared = shared
	r.rewrite(entry, label, stamp)
	return nil
}

// TakeOut removes an entry for another book to hold. The steps that wrote it may be named after it, so they get another label.
func (r *Book[S]) TakeOut(number int, label string) {
	r.cross(StepOf[S]{Remove: []int{number}})
	r.Undo = slices.Clone(r.Undo)
	for i, step := range r.Undo {
		if slices.Contains(step.Remove, number) {
			r.Undo[i].Label = label
		}
	}
}

// PutBack undoes TakeOut, but for the labels.
func (r *Book[S]) PutBack(entries ...journal.Entry) {
	all := numbers(entries)
	r.Written = max(r.Written, slices.Max(all))
	r.cross(StepOf[S]{Remove: all, Restore: entries})
}
