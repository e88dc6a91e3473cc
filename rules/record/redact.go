package record

import (
	"slices"

	"unbowed/rules/journal"
)

// Shared is the record as others may see it. Whatever is printed or handed on
// passes through here, which drops a private field with its dice, its journal
// lines and the undo states that remember it.
func (r Record) Shared() Record {
	if !r.State.PrivateOrientation {
		return r
	}
	r.State = r.State.Clone()
	r.State.Orientation = ""
	r.Journal = slices.DeleteFunc(slices.Clone(r.Journal), r.Hides)
	r.Undo, r.Redo = nil, nil
	return r
}

// Hides reports an entry that Shared leaves out.
func (r Record) Hides(entry journal.Entry) bool {
	return r.State.PrivateOrientation && entry.About == journal.Orientation
}
