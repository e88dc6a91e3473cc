package record

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
)

// Shared is the record as others may see it. Whatever is printed or handed on is made from it.
// It has no steps and no kept entries, since they remember what the owner took back.
func (r Record) Shared() Record {
	shared := Record{Book[character.Character]{State: r.State.Clone(), Written: r.Written}}
	if r.State.PrivateOrientation {
		shared.State.Orientation = ""
	}
	shared.State.Notebook = r.State.Notebook.Shared()
	shared.Journal = slices.Grow(shared.Journal, len(r.Journal))
	for _, entry := range r.Journal {
		if r.Shares(entry) {
			shared.Journal = append(shared.Journal, entry.AsTold())
		}
	}
	return shared
}

// Shares reports an entry that others may read.
func (r Record) Shares(entry journal.Entry) bool {
	return entry.Kind != journal.KeptKind && !r.Hides(entry)
}

// Hides reports an entry about something private, which not even a campaign's journal shows.
func (r Record) Hides(entry journal.Entry) bool {
	switch entry.About {
	case journal.TitledNote, journal.PrivateOrientation:
		return true
	case journal.Orientation:
		return r.State.PrivateOrientation || entry.Kind == journal.KeptKind
	}
	return false
}
