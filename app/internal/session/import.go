package session

import (
	"fmt"
	"path/filepath"
	"slices"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
)

// Delivery is the characters of a printed sheet, each compared with what is already where they are going.
type Delivery struct {
	Arrivals []exchange.Incoming
	Filled   []FilledSheet

	library store.Library
	// file is the name that was asked for, if any.
	file string
}

// FilledSheet is the fields of a sheet, and whom they are for: a character that is there, or one that the sheet carries and that has no file yet.
type FilledSheet struct {
	For    format.Document
	Fields action.AfterGame
}

// Examine reads a sheet or a character file that is bound for a folder, a file, or with neither the library. It changes nothing.
func (c Command) Examine(source, target string) (d Delivery, err error) {
	carried, err := exchange.ReadCarried(source)
	if err != nil {
		return d, err
	}
	switch count := max(len(carried.Characters), len(carried.Filled)); {
	case target == "":
		d.library = c.Library
	case disk.IsFolder(target):
		d.library = c.Library.Elsewhere(target)
	case count > 1:
		return d, fmt.Errorf("the sheet carries %d characters, so give -o a folder that exists", count)
	default:
		d.library, d.file = c.Library.Elsewhere(filepath.Dir(target)), target
	}
	if d.Arrivals, err = d.compare(carried.Characters); err != nil {
		return d, err
	}
	for _, sheet := range carried.Filled {
		doc, err := d.owner(sheet.Character)
		if err != nil {
			return d, disk.Failed("import", source, err)
		}
		d.Filled = append(d.Filled, FilledSheet{doc, sheet.Fields})
	}
	return d, nil
}

func (d Delivery) compare(docs []format.Document) ([]exchange.Incoming, error) {
	if d.file == "" || len(docs) == 0 {
		return d.library.Compare(docs)
	}
	if ours, err := d.library.Open(d.file); err == nil && ours.ID == docs[0].ID {
		return []exchange.Incoming{exchange.Compare(ours, docs[0])}, nil
	}
	// Admit refuses to replace any other file.
	return []exchange.Incoming{{Document: docs[0]}}, nil
}

// owner is the character with an id where the delivery is going, or else the one that is arriving.
func (d Delivery) owner(id string) (format.Document, error) {
	path := d.file
	if at := slices.IndexFunc(d.Arrivals, func(in exchange.Incoming) bool { return in.ID.String() == id }); at >= 0 {
		if path = d.Arrivals[at].Ours; path == "" {
			return d.Arrivals[at].Document, nil
		}
	} else if path == "" {
		path = d.library.PathOf(id)
	}
	if path == "" {
		return format.Document{}, exchange.ErrStranger
	}
	ours, err := d.library.Open(path)
	if err == nil && ours.ID.String() != id {
		err = fmt.Errorf("it is the sheet of another character than the one in %s", path)
	}
	return ours, err
}

// Admit saves an arrival as a new file. One that is already there becomes a second character.
func (d Delivery) Admit(in exchange.Incoming) (format.Document, error) {
	if d.file == "" || in.Ours != "" {
		return d.library.Admit(in)
	}
	err := d.library.Create(d.file, &in.Document, false)
	return in.Document, err
}
