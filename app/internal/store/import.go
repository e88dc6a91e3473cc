package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"unbowed/export"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Subject is the character as package export takes it.
func (d Document) Subject() export.Subject {
	return export.Subject{Rules: d.Rules, Record: d.Record, Portrait: d.Portrait(), ID: d.ID.String()}
}

// Attachment is the character's file for a printed sheet, without what was kept off the page.
func (d Document) Attachment(withJournal bool) (export.Attachment, error) {
	d.Record, d.foreign = d.Record.Shared(), nil
	d.Record.Undo, d.Record.Redo = nil, nil
	// The header's time tells an import how old the sheet's character is.
	d.saved = d.changedAt()
	d.Record.Journal = slices.DeleteFunc(slices.Clone(d.Record.Journal), func(entry journal.Entry) bool { return !withJournal || entry.Picture != "" })
	data, err := encodeAt(d, []string{uuid.NewString()[:8]}, d.saved)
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
		files, err = export.Attachments(ctx, data)
		if err != nil {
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
	// Older marks a copy from before the latest changes to Ours.
	Older bool
	// Merge is set when both copies have changed since a version that they had in common.
	Merge *Merge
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
			ours, err := l.Open(entry.Path)
			if err != nil {
				return nil, err
			}
			// Of two files with one id, the closer is taken.
			if compared := ours.Compare(doc); in.Ours == "" || len(compared.Differences) < len(in.Differences) {
				in = compared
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
