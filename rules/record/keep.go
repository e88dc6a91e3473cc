package record

import (
	"slices"
	"strings"
	"time"

	"unbowed/rules/journal"
)

// writer is a state that holds what people wrote.
type writer interface{ Writings() []journal.Writing }

func writingsOf[S any](state *S) []journal.Writing {
	if holder, holds := any(state).(writer); holds && state != nil {
		return holder.Writings()
	}
	return nil
}

// DropRedo gives up the steps that could be redone. Whatever a person wrote in them,
// and the states given do not hold, is kept in the journal.
func (r *Book[S]) DropRedo(at time.Time, stays ...S) {
	if len(r.Redo) == 0 {
		return
	}
	var dropped []journal.Writing
	for _, step := range slices.Backward(r.Redo) {
		dropped = append(dropped, writingsOf(step.State)...)
		for _, entry := range step.Restore {
			// A step that only shared or hid an entry leaves its words in the journal.
			if now, _ := r.Entry(entry.Number); now.Writing() != entry.Writing() {
				dropped = append(dropped, entry.Writing())
			}
		}
	}
	r.Redo = nil
	r.keep("Undone, and kept", dropped, append(stays, r.State), at)
}

// KeepReplaced puts in the journal whatever a person wrote in the present state and the next one lacks.
func (r *Book[S]) KeepReplaced(next S, at time.Time) {
	r.keep("Replaced, and kept", writingsOf(&r.State), []S{next}, at)
}

// keep writes notes that belong to no step, so that no undo takes them away.
func (r *Book[S]) keep(why string, writings []journal.Writing, stays []S, at time.Time) {
	safe := make(map[journal.Writing]bool)
	for _, state := range stays {
		for _, writing := range writingsOf(&state) {
			safe[writing] = true
		}
	}
	var lost []journal.Writing
	for _, writing := range writings {
		if !safe[writing] && strings.TrimSpace(writing.Text)+writing.Picture != "" {
			safe[writing] = true
			lost = append(lost, writing)
		}
	}
	r.write(journal.Kept(why, lost), Stamp{At: at})
}
