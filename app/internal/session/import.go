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

// Import is the characters of a printed sheet, each compared with what is already where they are going.
type Import struct {
	Characters []exchange.Incoming
	Filled     []FilledSheet

	library store.Library
	// file is the name that was asked for, if any.
	file string
}

// FilledSheet is the fields of a sheet, and whom they are for: a character that is there, or one that the sheet carries and that has no file yet.
type FilledSheet struct {
	For    format.Document
	Fields action.AfterGame
}

// PlanImport reads a sheet or a character file that is bound for a folder, a file, or with neither the library. It changes nothing.
func (c Command) PlanImport(source, target string) (plan Import, err error) {
	carried, err := exchange.ReadContents(source)
	if err != nil {
		return plan, err
	}
	switch count := max(len(carried.Characters), len(carried.Filled)); {
	case target == "":
		plan.library = c.Library
	case disk.IsFolder(target):
		plan.library = c.Library.Elsewhere(target)
	case count > 1:
		return plan, fmt.Errorf("the sheet carries %d characters, so give -o a folder that exists", count)
	default:
		plan.library, plan.file = c.Library.Elsewhere(filepath.Dir(target)), target
	}
	if plan.Characters, err = plan.compare(carried.Characters); err != nil {
		return plan, err
	}
	for _, sheet := range carried.Filled {
		doc, err := plan.owner(sheet.Character)
		if err != nil {
			return plan, disk.Failed("import", source, err)
		}
		plan.Filled = append(plan.Filled, FilledSheet{doc, sheet.Fields})
	}
	return plan, nil
}

func (plan Import) compare(docs []format.Document) ([]exchange.Incoming, error) {
	if plan.file == "" || len(docs) == 0 {
		return plan.library.Compare(docs)
	}
	if ours, err := plan.library.Open(plan.file); err == nil && ours.ID == docs[0].ID {
		return []exchange.Incoming{exchange.Compare(ours, docs[0])}, nil
	}
	// Add refuses to replace any other file.
	return []exchange.Incoming{{Document: docs[0]}}, nil
}

// owner is the character with an id where the import is going, or else the one that it brings.
func (plan Import) owner(id string) (format.Document, error) {
	path := plan.file
	if at := slices.IndexFunc(plan.Characters, func(in exchange.Incoming) bool { return in.ID.String() == id }); at >= 0 {
		if path = plan.Characters[at].Ours; path == "" {
			return plan.Characters[at].Document, nil
		}
	} else if path == "" {
		path = plan.library.PathOf(id)
	}
	if path == "" {
		return format.Document{}, exchange.ErrStranger
	}
	ours, err := plan.library.Open(path)
	if err == nil && ours.ID.String() != id {
		err = fmt.Errorf("it is the sheet of another character than the one in %s", path)
	}
	return ours, err
}

// Add saves one of its characters as a new file. One that is already there becomes a second character.
func (plan Import) Add(in exchange.Incoming) (format.Document, error) {
	if plan.file == "" || in.Ours != "" {
		return plan.library.AddIncoming(in)
	}
	err := plan.library.Create(plan.file, &in.Document, false)
	return in.Document, err
}
