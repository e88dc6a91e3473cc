package record

import (
	"errors"
	"slices"
	"time"

	"unbowed/rules/character"
	"unbowed/rules/journal"
)

// KeptSteps is how many steps can be undone.
const KeptSteps = 100

// Step is a step of a character.
type Step = StepOf[character.Character]

// Sharing ties together the books that one step changed. Each holds it under the same id.
type Sharing struct {
	// Campaign is set in a member's step, and Members in the campaign's.
	Campaign string   `json:"campaign,omitempty"`
	Members  []string `json:"members,omitempty"`
}

// StepOf is the way back across one change: the state to return to, and the
// journal entries to take out and put back. Other entries are left alone.
type StepOf[S any] struct {
	ID    string    `json:"id"`
	At    time.Time `json:"at,omitzero"`
	Label string    `json:"label"`
	Sharing
	// State is nil for a step that changed only a note.
	State   *S              `json:"state,omitempty"`
	Remove  []int           `json:"remove,omitempty"`
	Restore []journal.Entry `json:"restore,omitempty"`
}

// The refusals of undo and redo.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNothingToRedo = errors.New("there is nothing to redo")
)

func (r *Book[S]) remember(back StepOf[S]) {
	kept := r.Undo[max(0, len(r.Undo)+1-KeptSteps):]
	r.Undo = append(slices.Clip(kept), back)
}

// UndoStep takes back the latest step, and gives its label.
func (r *Book[S]) UndoStep() (string, error) { return r.move(&r.Undo, &r.Redo, ErrNothingToUndo) }

// RedoStep brings back the step last undone, dice and all, and gives its label.
func (r *Book[S]) RedoStep() (string, error) { return r.move(&r.Redo, &r.Undo, ErrNothingToRedo) }

func (r *Book[S]) move(from, to *[]StepOf[S], empty error) (string, error) {
	last := len(*from) - 1
	if last < 0 {
		return "", empty
	}
	step := (*from)[last]
	*from = (*from)[:last]
	if last == 0 {
		*from = nil
	}
	*to = append(slices.Clip(*to), r.cross(step))
	return step.Label, nil
}

// cross follows a step, and gives the one that leads back.
func (r *Book[S]) cross(step StepOf[S]) StepOf[S] {
	back := StepOf[S]{ID: step.ID, At: step.At, Label: step.Label, Sharing: step.Sharing, Remove: numbers(step.Restore)}
	if step.State != nil {
		left := r.State
		back.State, r.State = &left, *step.State
	}
	// Most steps take back only the latest entries, which needs no copy of the rest.
	if kept := len(r.Journal) - len(step.Remove); kept > 0 && len(step.Restore) == 0 && slices.Equal(numbers(r.Journal[kept:]), step.Remove) {
		back.Restore = append(back.Restore, r.Journal[kept:]...)
		r.Journal = slices.Clip(r.Journal[:kept])
		return back
	}
	entries := slices.Clone(r.Journal)
	for _, number := range step.Remove {
		if i, found := slices.BinarySearchFunc(entries, number, byNumber); found {
			back.Restore = append(back.Restore, entries[i])
			entries = slices.Delete(entries, i, i+1)
		}
	}
	for _, entry := range step.Restore {
		i, _ := slices.BinarySearchFunc(entries, entry.Number, byNumber)
		entries = slices.Insert(entries, i, entry)
	}
	r.Journal = entries
	return back
}

// LatestChange is the latest step that changed more than the journal, or the zero one.
func (r Book[S]) LatestChange() StepOf[S] {
	for _, step := range slices.Backward(r.Undo) {
		if step.State != nil {
			return step
		}
	}
	return StepOf[S]{}
}

// SkipNotes makes the step before some notes the next to undo, so that it can be taken back without them.
func (r *Book[S]) SkipNotes() {
	at := len(r.Undo) - 1
	for at >= 0 && r.Undo[at].State == nil && len(r.Undo[at].Restore) == 0 {
		at--
	}
	if at >= 0 {
		r.Undo = slices.Concat(r.Undo[:at], r.Undo[at+1:], r.Undo[at:at+1])
	}
}

// KeepOrder gives the way back from SkipNotes, for when every step undone since has been redone.
func (r *Book[S]) KeepOrder() (restore func()) {
	order := r.Undo
	return func() { r.Undo = order }
}
