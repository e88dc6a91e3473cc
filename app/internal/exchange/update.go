package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"unbowed/app/internal/format"
	"unbowed/app/internal/lineage"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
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

func identitiesOf(entries []journal.Entry) map[entryIdentity]bool {
	known := make(map[entryIdentity]bool, len(entries))
	for _, entry := range entries {
		known[identityOf(entry)] = true
	}
	return known
}

// entriesLacking are those of their journal that ours does not have.
func entriesLacking(ours, theirs []journal.Entry) []journal.Entry {
	known := identitiesOf(ours)
	return slices.DeleteFunc(slices.Clone(theirs), func(entry journal.Entry) bool { return known[identityOf(entry)] })
}

// entriesNewTo are the entries of a record that another lacks.
func entriesNewTo(other, r record.Record) []journal.Entry {
	return slices.DeleteFunc(entriesLacking(other.Journal, r.Journal), func(entry journal.Entry) bool { return entry.Picture != "" })
}

// withOurs is their state, with what a copy may lack taken from ours.
func withOurs(d format.Document, theirs format.Document) character.Character {
	ours, state := d.Record.State, theirs.Record.State.Clone()
	// What is private was not on the sheet, or has been hidden since. Either way, ours stays.
	if ours.PrivateOrientation || state.PrivateOrientation {
		state.Orientation = cmp.Or(ours.Orientation, state.Orientation)
	}
	state.PrivateOrientation = state.PrivateOrientation || ours.PrivateOrientation
	state.Notebook = withPrivateNotes(state.Notebook, ours.Notebook)
	state.HouseRules = ours.HouseRules
	if jpeg := theirs.Portrait(); jpeg != nil {
		state.Portrait = format.PortraitID(jpeg)
	} else {
		state.Portrait, state.Crop = ours.Portrait, ours.Crop
	}
	return state
}

// Compare says what UpdateFrom and MergeFrom would change.
func Compare(d format.Document, theirs format.Document) Incoming {
	state, news := withOurs(d, theirs), entriesNewTo(d.Record, theirs.Record)
	in := Incoming{Document: theirs, Ours: d.Origin.Path, Differences: describe(d, state, theirs.Rules, news)}
	m := merge(d, theirs, nil)
	in.Merge = Merge{Changes: describe(d, m.unasked, theirs.Rules, news), Clashes: m.clashes, Unrelated: m.base == nil}
	in.OursIsAhead = len(m.clashes) > 0 || !alike(m.state, state)
	in.Older = len(in.Differences) > 0 && (in.Merge.IsEmpty() || in.Merge.Unrelated && olderThan(theirs, d))
	if len(in.Differences) == 0 && len(m.clashes) > 0 {
		in.Differences = []string{"Both made the same changes, and an update would count them once"}
	}
	return in
}

// alike takes no notice of whether an empty list is nil.
func alike(a, b character.Character) bool {
	first, errFirst := json.Marshal(a)
	second, errSecond := json.Marshal(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

// describe says how a character would differ with another state and more entries.
func describe(d format.Document, state character.Character, theirRules *ruleset.Ruleset, news []journal.Entry) []string {
	after := d.Subject()
	after.Record.State = state
	if state.Validate(d.Rules) != nil {
		// The import will be refused. Under its own rules, the copy can at least be described.
		after.Rules = theirRules
	}
	lines := export.Differences(d.Subject(), after)
	if len(lines) == 0 && !alike(state, d.Record.State) {
		lines = append(lines, "Details of play, such as the last roll")
	}
	if len(news) > 0 {
		lines = append(lines, "Journal: "+words.Count(len(news), "more line"))
	}
	return lines
}

// withPrivateNotes puts our private notes among theirs, each where we have it.
// Only a private note of theirs replaces one, since a public one is from before it was hidden.
func withPrivateNotes(theirs, ours notebook.Pages) notebook.Pages {
	notes := slices.Clone(theirs)
	for place, note := range ours {
		if !note.Private {
			continue
		}
		same := kit.IndexOf(notes, note.Key())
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

// UpdateFrom takes another copy's state as one step. It keeps the journal, the house rules, what is private, and a portrait that the copy lacks.
func UpdateFrom(d *format.Document, theirs format.Document) error {
	if err := become(d, theirs, outcome{state: withOurs(*d, theirs), ancestry: ancestryOf(*d, theirs)}, "Updated from an import"); err != nil {
		return fmt.Errorf("the import does not fit this character's rules (%w), so keep both", err)
	}
	return nil
}

// outcome is what an import makes of a character.
type outcome struct {
	ancestry
	state character.Character
	// passedOver is what was written in the other copy, and is not in the state.
	passedOver []journal.Writing
	// woundEntries tells what the rules made of both sides' wounds together.
	woundEntries []journal.Entry
}

// become takes the outcome of an import, with the other copy's portrait and new entries. A bad one changes nothing.
func become(d *format.Document, theirs format.Document, to outcome, title string) error {
	updated := *d
	updated.Record.Journal = slices.Clip(updated.Record.Journal)
	if jpeg := theirs.Portrait(); jpeg != nil {
		updated.AddPortrait(jpeg)
	}
	stamp := format.Stamp()
	// The step's own entry comes last, since the lineage goes by its number.
	entries := slices.Concat(entriesNewTo(d.Record, theirs.Record), journal.Kept("Imported, and kept", to.passedOver), to.woundEntries,
		[]journal.Entry{journal.New(journal.EditKind, journal.Plain, title, countChanges(d.Record.State, to.state)...)})
	updated.Record.KeepReplaced(to.state, stamp.At)
	updated.Record.Become(to.state, entries, title, stamp)
	if to.afresh {
		updated.Lineage = lineage.Lineage{Copy: lineage.NewCopyID()}
	}
	updated.Lineage = updated.Lineage.With(to.shares, updated.Record)
	if err := updated.Validate(); err != nil {
		return err
	}
	*d = updated
	return nil
}
