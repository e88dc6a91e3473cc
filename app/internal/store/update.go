package store

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"time"

	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// entryIdentity is the same for an entry in any copy of a journal.
type entryIdentity struct {
	at            int64
	title, detail string
}

func identityOf(entry journal.Entry) entryIdentity {
	return entryIdentity{entry.At.UnixMicro(), entry.Title, entry.Detail}
}

// merged is their state, with what it lacks taken from ours, and their journal entries that are new to us.
func (d Document) merged(theirs Document) (state character.Character, news []journal.Entry) {
	ours := d.Record.State
	state = theirs.Record.State.Clone()
	// What is private was not on the sheet, or has been hidden since. Either way, ours stays.
	if ours.PrivateOrientation || state.PrivateOrientation {
		state.Orientation = cmp.Or(ours.Orientation, state.Orientation)
	}
	state.PrivateOrientation = state.PrivateOrientation || ours.PrivateOrientation
	state.TitledNotes = withPrivateNotes(state.TitledNotes, ours.TitledNotes)
	state.HouseRules = ours.HouseRules
	if jpeg := theirs.Portrait(); jpeg != nil {
		state.Portrait = PortraitID(jpeg)
	} else {
		state.Portrait, state.Crop = ours.Portrait, ours.Crop
	}
	known := make(map[entryIdentity]bool)
	for _, entry := range d.Record.Journal {
		known[identityOf(entry)] = true
	}
	for _, entry := range theirs.Record.Journal {
		if !known[identityOf(entry)] && entry.Picture == "" {
			news = append(news, entry)
		}
	}
	return state, news
}

// Compare says what UpdateFrom would change, and whether theirs is the older copy.
func (d Document) Compare(theirs Document) Incoming {
	state, news := d.merged(theirs)
	after := theirs.Subject()
	after.Rules, after.Record.State = d.Rules, state
	if state.Validate(d.Rules) != nil {
		// The update will be refused. Under its own rules, the copy can at least be described.
		after.Rules = theirs.Rules
	}
	lines := export.Differences(d.Subject(), after)
	if len(lines) == 0 && !reflect.DeepEqual(state, d.Record.State.Clone()) {
		lines = append(lines, "Details of play, such as the last roll")
	}
	if len(news) > 0 {
		lines = append(lines, "Journal: "+words.Count(len(news), "more line"))
	}
	return Incoming{Document: theirs, Ours: d.Origin.Path, Differences: lines, Older: len(lines) > 0 && theirs.olderThan(d), Merge: d.planMerge(theirs)}
}

// withPrivateNotes puts our private notes among theirs, each where we have it.
// Only a private note of theirs replaces one, since a public one is from before it was hidden.
func withPrivateNotes(theirs, ours []character.Note) []character.Note {
	notes := slices.Clone(theirs)
	for place, note := range ours {
		if !note.Private {
			continue
		}
		same := kit.Index(notes, note.Title)
		if same < 0 {
			notes = slices.Insert(notes, min(place, len(notes)), note)
		} else if !notes[same].Private {
			notes[same] = note
		}
	}
	return notes
}

// changedAt is the time of the latest entry, or for a sheet printed without them the header's.
func (d Document) changedAt() time.Time {
	if entries := d.Record.Journal; len(entries) > 0 {
		return entries[len(entries)-1].At
	}
	return d.saved
}

// olderThan also goes by the count of entries, since a sheet of format 1 has only the second at which it was printed.
func (d Document) olderThan(other Document) bool {
	at, otherAt := d.changedAt().Truncate(time.Second), other.changedAt().Truncate(time.Second)
	return at.Before(otherAt) || (at.Equal(otherAt) && d.Record.Written < other.Record.Written)
}

// UpdateFrom takes another copy's state as one step, keeping the journal, the house rules and all that the copy lacks.
func (d *Document) UpdateFrom(theirs Document) error {
	state, _ := d.merged(theirs)
	if err := d.become(state, theirs, "Updated from an import"); err != nil {
		return fmt.Errorf("the import does not fit this character's rules (%w), so keep both", err)
	}
	return nil
}

// become takes a state that came of an import, with the other copy's portrait and new entries. A bad one changes nothing.
func (d *Document) become(state character.Character, theirs Document, title string) error {
	_, news := d.merged(theirs)
	updated := *d
	updated.Record.Journal = slices.Clip(updated.Record.Journal)
	if jpeg := theirs.Portrait(); jpeg != nil {
		updated.AddPortrait(jpeg)
	}
	stamp := Stamp()
	updated.Record.KeepReplaced(state, stamp.At)
	updated.Record.Become(state, append(news, journal.New(journal.EditKind, journal.Plain, title)), title, stamp)
	if err := updated.validate(); err != nil {
		return err
	}
	*d = updated
	return nil
}
