package record

import (
	"slices"

	"unbowed/rules/journal"
)

// Shared is the record as others may see it. Whatever is printed or handed on
// passes through here, which drops a private field with its dice, its journal
// lines and the undo states that remember it.
func (r Record) Shared() Record {
	if !r.holdsSecrets() {
		return r
	}
	r.Journal = slices.DeleteFunc(slices.Clone(r.Journal), r.Hides)
	r.State = r.State.Clone()
	if r.State.PrivateOrientation {
		r.State.Orientation = ""
	}
	notes := r.State.TitledNotes
	r.State.TitledNotes = nil
	for _, note := range notes {
		if !note.Private {
			r.State.TitledNotes = append(r.State.TitledNotes, note)
		}
	}
	r.Undo, r.Redo = nil, nil
	return r
}

// holdsSecrets also looks in the steps, which remember a private note after it is removed.
func (r Record) holdsSecrets() bool {
	inStep := func(step Step) bool {
		return step.State != nil && step.State.HasPrivateNotes() || slices.ContainsFunc(step.Restore, r.Hides)
	}
	return r.State.PrivateOrientation || r.State.HasPrivateNotes() || slices.ContainsFunc(r.Journal, r.Hides) ||
		slices.ContainsFunc(r.Undo, inStep) || slices.ContainsFunc(r.Redo, inStep)
}

// Hides reports an entry that Shared leaves out.
func (r Record) Hides(entry journal.Entry) bool {
	return entry.About == journal.TitledNote || (r.State.PrivateOrientation && entry.About == journal.Orientation)
}
