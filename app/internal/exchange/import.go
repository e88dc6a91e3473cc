// Package exchange takes in a character from outside: it reads a printed sheet, compares two copies, and updates or merges one.
package exchange

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/export"
	"unbowed/rules/record"
)

// ReadCarried gives the characters of a printed sheet, or the one of a character file.
func ReadCarried(path string) ([]format.Document, error) {
	docs, err := readCarried(path)
	return docs, disk.Failed("import", path, err)
}

func readCarried(path string) (docs []format.Document, err error) {
	const patience = time.Minute
	data, err := disk.ReadFile(path)
	if err != nil {
		return nil, err
	}
	files := []export.Attachment{{Name: format.Extension, Data: data}}
	if export.IsPDF(data) {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		files, err = export.Attachments(ctx, data)
		if err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		if !strings.HasSuffix(file.Name, format.Extension) {
			continue
		}
		var doc format.Document
		if err := doc.Decode(file.Data); err != nil {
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
	format.Document
	// Ours is the library's file of the same character, if it has one.
	Ours string
	// Differences say what an update of Ours would change. There are none if it would change nothing.
	Differences []string
	// Older marks a copy from before the latest changes to Ours.
	Older bool
	// OursIsAhead is set when Ours has anything that the copy lacks, which an update would take away.
	OursIsAhead bool
	Merge       Merge
}

// SameStory reports two copies that are alike. It also recognises a copy that was exported without what is private.
func SameStory(ours, theirs record.Record) bool {
	same := func(r record.Record) bool {
		return reflect.DeepEqual(r.State, theirs.State) && reflect.DeepEqual(r.Journal, theirs.Journal)
	}
	return same(ours) || same(ours.Shared())
}

// NeedsMerge reports that each copy has something that the other lacks.
func (in Incoming) NeedsMerge() bool { return in.OursIsAhead && !in.Merge.IsEmpty() }
