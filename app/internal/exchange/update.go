package exchange

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"time"

	"unbowed/app/internal/format"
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

// withOurs is their state, with what it lacks taken from ours, and their journal entries that are new to us.
func withOurs(d format.Document, theirs format.Document) (state character.Character, news []journal.Entry) {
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
		state.Portrait = format.PortraitID(jpeg)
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
func Compare(d format.Document, theirs format.Document) Incoming {
	state, news := withOurs(d, theirs)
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
	return Incoming{Document: theirs, Ours: d.Origin.Path, Differences: lines, Older: len(lines) > 0 && olderThan(theirs, d), Merge: planMerge(d, theirs)}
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

// olderThan also goes by the count of entries, since a sheet of format 1 has only the second at which it was printed.
func olderThan(d format.Document, other format.Document) bool {
	at, otherAt := d.ChangedAt().Truncate(time.Second), other.ChangedAt().Truncate(time.Second)
	return at.Before(otherAt) || (at.Equal(otherAt) && d.Record.Written < other.Record.Written)
}

// UpdateFrom takes another copy's state as one step, keeping the journal, the house rules and all that the copy lacks.
func UpdateFrom(d *format.Document, theirs format.Document) error {
	state, _ := withOurs(*d, theirs)
	if err := become(d, state, theirs, "Updated from an import"); err != nil {
		return fmt.Errorf("the import does not fit this character's rules (%w), so keep both", err)
	}
	return nil
}

// become takes a state that came of an import, with the other copy's portrait and new entries. A bad one changes nothing.
func become(d *format.Document, state character.Character, theirs format.Document, title string) error {
	_, news := withOurs(*d, theirs)
	updated := *d
	updated.Record.Journal = slices.Clip(updated.Record.Journal)
	if jpeg := theirs.Portrait(); jpeg != nil {
		updated.AddPortrait(jpeg)
	}
	stamp := format.Stamp()
	updated.Record.KeepReplaced(state, stamp.At)
	updated.Record.Become(state, append(news, journal.New(journal.EditKind, journal.Plain, title)), title, stamp)
	if err := updated.Validate(); err != nil {
		return err
	}
	*d = updated
	return nil
}
