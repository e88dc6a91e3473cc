package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Subject is the character as package export takes it.
func (d Document) Subject() export.Subject {
	return export.Subject{Rules: d.Rules, Record: d.Record, Portrait: d.Portrait()}
}

// Attachment is the character's file for a printed sheet, without what was kept off the page.
func (d Document) Attachment(withJournal bool) (export.Attachment, error) {
	d.Record, d.foreign = d.Record.Shared(), nil
	d.Record.Undo, d.Record.Redo = nil, nil
	if !withJournal {
		d.Record.Journal = nil
	}
	data, err := encode(d, Origin{}.nextRevisions())
	if err == nil && len(data) > export.MaxAttachment {
		err = fmt.Errorf("%s is over the limit of %d MB for a PDF to carry; print it without the journal",
			words.Quote(d.Record.State.Name), export.MaxAttachment>>20)
	}
	return export.Attachment{Name: d.FileName(Extension), Data: data}, err
}

// ReadCarried gives the characters of a printed sheet, or the one of a character file.
func ReadCarried(path string) ([]Document, error) {
	docs, err := readCarried(path)
	return docs, failed("import", path, err)
}

func readCarried(path string) (docs []Document, err error) {
	const patience = time.Minute
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	files := []export.Attachment{{Name: Extension, Data: data}}
	if export.IsPDF(data) {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		if files, err = export.Attachments(ctx, data); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		if !strings.HasSuffix(file.Name, Extension) {
			continue
		}
		doc, err := decode(file.Data)
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	if len(docs) == 0 {
		return nil, errors.New("it carries no character; only a PDF of Unbowed's Sheet layout does")
	}
	return docs, nil
}

// Incoming is a character on its way into the library.
type Incoming struct {
	Document
	// Ours is the library's file of the same character, if it has one.
	Ours string
	// Differences say what an update of Ours would change. There are none if it would change nothing.
	Differences []string
}

// Examine reads a sheet or a character file and compares it with the library, changing nothing.
func (l Library) Examine(path string) ([]Incoming, error) {
	docs, err := ReadCarried(path)
	if err != nil {
		return nil, err
	}
	return l.Compare(docs)
}

// Compare is the second half of Examine, for a caller that reads a large PDF apart from its saves.
func (l Library) Compare(docs []Document) ([]Incoming, error) {
	var all []Incoming
	listed := slices.Concat(l.List().Entries, l.NPCs().List().Entries)
	for _, doc := range docs {
		in := Incoming{Document: doc}
		for _, entry := range listed {
			if entry.ID != doc.ID {
				continue
			}
			ours, err := Read(entry.Path)
			if err != nil {
				return nil, err
			}
			// Of two files with one id, the closer is taken.
			if differences := ours.Differences(doc); in.Ours == "" || len(differences) < len(in.Differences) {
				in.Ours, in.Differences = entry.Path, differences
			}
		}
		if !slices.ContainsFunc(all, func(earlier Incoming) bool { return earlier.ID == doc.ID && sameStory(earlier.Record, doc.Record) }) {
			all = append(all, in)
		}
	}
	return all, nil
}

// Admit adds an incoming character. If the library has it already, both are kept.
func (l Library) Admit(in Incoming) (Document, error) {
	if in.Ours != "" {
		return l.AddCopy(in.Document, "imported")
	}
	return l.Add(in.Document)
}

// merged is their state, with what it lacks taken from ours, and their journal entries that are new to us.
func (d Document) merged(theirs Document) (state character.Character, news []journal.Entry) {
	ours := d.Record.State
	state = theirs.Record.State.Clone()
	if state.PrivateOrientation {
		state.Orientation = cmp.Or(state.Orientation, ours.Orientation)
	}
	// An older sheet must not undo the choice to keep something private.
	state.PrivateOrientation = state.PrivateOrientation || ours.PrivateOrientation
	state.HouseRules, state.Portrait = ours.HouseRules, ours.Portrait
	if jpeg := theirs.Portrait(); jpeg != nil {
		state.Portrait = PortraitID(jpeg)
	}
	type identity struct {
		at            int64
		title, detail string
	}
	known := make(map[identity]bool)
	for _, entry := range d.Record.Journal {
		known[identity{entry.At.UnixMicro(), entry.Title, entry.Detail}] = true
	}
	for _, entry := range theirs.Record.Journal {
		if !known[identity{entry.At.UnixMicro(), entry.Title, entry.Detail}] {
			news = append(news, entry)
		}
	}
	return state, news
}

// Differences says, a line each, what UpdateFrom would change.
func (d Document) Differences(theirs Document) []string {
	state, news := d.merged(theirs)
	after := theirs.Subject()
	after.Record.State = state
	lines := export.Differences(d.Subject(), after)
	if len(lines) == 0 && !reflect.DeepEqual(state, d.Record.State.Clone()) {
		lines = append(lines, "Details of play, such as the last roll or the days passed")
	}
	if len(news) > 0 {
		lines = append(lines, "Journal: "+words.Count(len(news), "more line"))
	}
	return lines
}

// UpdateFrom takes another copy's state as one step, keeping the journal, the house rules and all that the copy lacks.
func (d *Document) UpdateFrom(theirs Document) error {
	const title = "Updated from an import"
	state, news := d.merged(theirs)
	updated := *d
	updated.Record.Journal = slices.Clip(updated.Record.Journal)
	if jpeg := theirs.Portrait(); jpeg != nil {
		updated.AddPortrait(jpeg)
	}
	updated.Record.Become(state, append(news, journal.Entry{Title: title}), title, Stamp())
	if err := updated.validate(); err != nil {
		return fmt.Errorf("the import does not fit this character's rules (%w), so keep both", err)
	}
	*d = updated
	return nil
}
