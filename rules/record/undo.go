package record

import (
	"errors"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
)

// KeptSteps is how many steps can be undone.
const KeptSteps = 100

// Step is the way back across one change: the state to return to, and the
// journal entries to take out and put back. Other entries are left alone.
type Step struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// State is nil for a step that changed only a note.
	State   *character.Character `json:"state,omitempty"`
	Remove  []int                `json:"remove,omitempty"`
	Restore []journal.Entry      `json:"restore,omitempty"`
}

// The refusals of undo and redo.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNothingToRedo = errors.New("there is nothing to redo")
)

func (r *Record) remember(back Step) {
	kept := r.Undo[max(0, len(r.Undo)+1-KeptSteps):]
	r.Undo, r.Redo = append(slices.Clip(kept), back), nil
}

// UndoStep takes back the latest step, and gives its label.
func (r *Record) UndoStep() (string, error) { return r.move(&r.Undo, &r.Redo, ErrNothingToUndo) }

// RedoStep brings back the step last undone, dice and all, and gives its label.
func (r *Record) RedoStep() (string, error) { return r.move(&r.Redo, &r.Undo, ErrNothingToRedo) }

func (r *Record) move(from, to *[]Step, empty error) (string, error) {
	last := len(*from) - 1
	if last < 0 {
		return "", empty
	}
	step := (*from)[last]
	if *from = (*from)[:last]; last == 0 {
		*from = nil
	}
	*to = append(slices.Clip(*to), r.cross(step))
	return step.Label, nil
}

// cross follows a step, and gives the one that leads back.
func (r *Record) cross(step Step) Step {
	back := Step{ID: step.ID, Label: step.Label, Remove: numbers(step.Restore)}
	if step.State != nil {
		left := r.State
		back.State, r.State = &left, *step.State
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
