package exchange

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"unbowed/app/internal/format"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/record"
)

// errNoCommonVersion means that two copies of a character cannot be merged, since neither remembers where they parted.
var errNoCommonVersion = errors.New("the two copies have no version in common")

// parting is the state in which a copy left what another knows, and when their last common step was taken.
type parting struct {
	state *character.Character
	after time.Time
}

// partingFrom looks through a record's steps for the first after all those that another copy has too.
func partingFrom(r, other record.Record) (found parting) {
	steps, entries := make(map[string]bool), make(map[entryIdentity]bool)
	for _, step := range other.Undo {
		steps[step.ID] = true
	}
	for _, entry := range other.Journal {
		steps[entry.Step], entries[identityOf(entry)] = true, true
	}
	sharesStart := startIsKnown(r, entries)
	for _, step := range r.Undo {
		switch {
		case steps[step.ID]:
			found, sharesStart = parting{after: step.At}, true
		case found.state == nil && sharesStart:
			found.state = step.State
		}
	}
	return found
}

// startIsKnown reports that the last entry from before a record's oldest step is among some others.
func startIsKnown(r record.Record, known map[entryIdentity]bool) (is bool) {
	for _, entry := range r.Journal {
		if len(r.Undo) > 0 && (entry.Step == r.Undo[0].ID || entry.At.After(r.Undo[0].At)) {
			break
		}
		if entry.Tone != journal.Note && !r.Hides(entry) {
			is = known[identityOf(entry)]
		}
	}
	return is
}

// commonVersion is the latest state that both copies had, if each has changed since. Otherwise it is nil.
func commonVersion(d format.Document, theirs format.Document) *character.Character {
	if !goesBeyond(d.Record, theirs.Record) || !goesBeyond(theirs.Record, d.Record) {
		return nil
	}
	here, there := partingFrom(d.Record, theirs.Record), partingFrom(theirs.Record, d.Record)
	if here.state == nil || (there.state != nil && there.after.After(here.after)) {
		return there.state
	}
	return here.state
}

// goesBeyond reports a step of one copy that the other has never heard of.
func goesBeyond(r, other record.Record) bool {
	known := map[string]bool{"": true}
	for _, entry := range other.Journal {
		known[entry.Step] = true
	}
	for _, entry := range r.Journal {
		if !known[entry.Step] && !r.Hides(entry) && entry.Title != "" {
			return true
		}
	}
	return false
}

// threeWay merges what only one copy changed, and settles each clash as the choices say, or else for ours.
func threeWay(d format.Document, theirs format.Document, choices map[string]Choice) (merged character.Character, clashes []Clash, _ error) {
	common := commonVersion(d, theirs)
	if common == nil {
		return merged, nil, errNoCommonVersion
	}
	incoming, _ := withOurs(d, theirs)
	base := *common
	// A copy that was handed on lacks its private notes, which is no change to them.
	base.TitledNotes = withoutUnseen(base.TitledNotes, incoming.TitledNotes)
	var trees [3]any
	for i, state := range []character.Character{base, d.Record.State, incoming} {
		if err := recode(state, &trees[i]); err != nil {
			return merged, nil, err
		}
	}
	m := merging{choices: choices}
	err := recode(m.merge(nil, trees[0], trees[1], trees[2]), &merged)
	return merged, m.clashes, err
}

// withoutUnseen drops the private notes that another list lacks.
func withoutUnseen(notes, others []character.Note) (kept []character.Note) {
	for _, note := range notes {
		if !note.Private || kit.Index(others, note.Title) >= 0 {
			kept = append(kept, note)
		}
	}
	return kept
}

func recode(from, into any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// MergeFrom takes in what only the other copy changed since the two parted, as one step. It joins their journals.
func MergeFrom(d *format.Document, theirs format.Document, choices map[string]Choice) error {
	state, _, err := threeWay(*d, theirs, choices)
	if err != nil {
		return err
	}
	if err := become(d, state, theirs, "Merged with an import"); err != nil {
		return fmt.Errorf("those choices do not fit together (%w)", err)
	}
	return nil
}

// Merge is what merging two copies would do.
type Merge struct {
	// Changes are those that need no asking, in words.
	Changes []string
	Clashes []Clash
}

// planMerge gives nil for copies that cannot be merged.
func planMerge(d format.Document, theirs format.Document) *Merge {
	state, clashes, err := threeWay(d, theirs, nil)
	if err != nil {
		return nil
	}
	merge := &Merge{Clashes: clashes}
	if state.Validate(d.Rules) == nil {
		after := d.Subject()
		after.Record.State = state
		merge.Changes = export.Differences(d.Subject(), after)
	}
	return merge
}
