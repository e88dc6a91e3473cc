package record

import (
	"unbowed/rules/journal"
)

// InsertNote writes a shared note that is read at a position, as a step.
func (r *Book[S]) InsertNote(text string, at journal.Position, stamp Stamp) error {
	return r.addNote(journal.Entry{Tone: journal.Note, Detail: text, Shared: true, Moved: &at}, stamp)
}

// MoveNote has a note read at another position, as a step.
func (r *Book[S]) MoveNote(number int, to journal.Position, stamp Stamp) error {
	note, err := r.note(number)
	if err != nil {
		return err
	}
	note.Moved = &to
	r.rewrite(note, "Moved a paragraph", stamp)
	return nil
}

// Retitle gives an entry another title, and the book the state that goes with it, as a step.
func (r *Book[S]) Retitle(number int, title string, state S, stamp Stamp) error {
	entry, found := r.Entry(number)
	if !found {
		return ErrNoEntry
	}
	entry.Title = title
	r.DropRedo(stamp.At, state)
	r.remember(r.cross(StepOf[S]{
		ID: stamp.ID, At: stamp.time(), Label: "Renamed a scene", State: &state, Remove: []int{number}, Restore: []journal.Entry{entry},
	}))
	return nil
}

// RemoveEntries takes entries out of the journal, as a step. What they told of stays done.
func (r *Book[S]) RemoveEntries(numbers []int, stamp Stamp) {
	r.DropRedo(stamp.At)
	r.remember(r.cross(StepOf[S]{ID: stamp.ID, At: stamp.time(), Label: "Removed a line", Sharing: stamp.Sharing, Remove: numbers}))
}
