// Package exchange takes in a character from outside: it reads a printed sheet, compares two copies, and updates or merges one.
package exchange

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/export"
	"unbowed/rules/action"
	"unbowed/rules/paper"
	"unbowed/rules/record"
)

// Contents is what some files bring.
type Contents struct {
	Characters []format.Document
	Filled     []Filled
}

// Filled is the form fields of one character's sheet, which may have come without the character itself.
type Filled struct {
	// File is where it was read, and Character the id of whose it is.
	File, Character string
	Fields          action.AfterGame
}

// ErrStranger is for a filled sheet that has nobody to apply it to.
var ErrStranger = errors.New("it has fields for a character who is not here, and no longer carries that character")

// Fills reports a character that came with fields.
func (c Contents) Fills(doc format.Document) bool {
	return slices.ContainsFunc(c.Filled, func(f Filled) bool { return f.Character == doc.ID.String() })
}

// Add takes in what another file brings, but for a sheet that it has already.
func (c *Contents) Add(more Contents) {
	c.Characters = append(c.Characters, more.Characters...)
	for _, sheet := range more.Filled {
		if !slices.ContainsFunc(c.Filled, func(f Filled) bool {
			return f.Character == sheet.Character && reflect.DeepEqual(f.Fields, sheet.Fields)
		}) {
			c.Filled = append(c.Filled, sheet)
		}
	}
}

// ReadContents gives the characters and the fields of a printed sheet, or the one character of a character file.
func ReadContents(path string) (Contents, error) {
	carried, err := readContents(path)
	if err != nil {
		return Contents{}, disk.Failed("import", path, err)
	}
	return carried, nil
}

func readContents(path string) (carried Contents, err error) {
	const patience = time.Minute
	data, err := disk.ReadFile(path)
	if err != nil {
		return carried, err
	}
	found := export.Contents{Attachments: []export.Attachment{{Name: format.Extension, Data: data}}}
	if export.IsPDF(data) {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		found, err = export.Read(ctx, data)
		if err != nil {
			return carried, err
		}
	}
	for _, form := range found.Forms {
		// In each player's copy of a party's PDF the others' pages are as printed, which must not take their changes back.
		if !slices.ContainsFunc(form.Filled, func(f paper.Filled) bool { return f.Typed != f.Printed }) {
			form.Filled = nil
		}
		carried.Filled = append(carried.Filled, Filled{path, form.Character, action.AfterGame{Printing: form.Printing, Filled: form.Filled}})
	}
	for _, file := range found.Attachments {
		if strings.HasSuffix(file.Name, format.FillableExtension) && len(found.Forms) == 0 {
			return carried, errors.New("it has no fields any more, since it was flattened or printed to a new PDF; save it from the viewer as it is")
		}
		if !strings.HasSuffix(file.Name, format.Extension) {
			continue
		}
		var doc format.Document
		if err := doc.Decode(file.Data); err != nil {
			return carried, err
		}
		carried.Characters = append(carried.Characters, doc)
	}
	if len(carried.Characters)+len(carried.Filled) == 0 {
		return carried, errors.New("it carries no character and has no fields; only Unbowed's sheets do, unless they are flattened or printed to a new PDF")
	}
	return carried, nil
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
