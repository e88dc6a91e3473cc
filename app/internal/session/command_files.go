package session

import (
	"fmt"
	"os"
	"path/filepath"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Create saves the character of a finished draft. A file already there gives disk.ErrExists, or with force goes to the bin.
func (c Command) Create(path string, rs *ruleset.Ruleset, draft creation.Draft, force bool) (sheet.Sheet, error) {
	doc, err := format.NewDocument(rs, draft)
	if err != nil {
		return sheet.Sheet{}, err
	}
	return sheet.Derive(doc.Rules, doc.Record.State), c.Library.Create(path, &doc, force)
}

// ReadDefaultRules is LoadDefaultRules for a command, which fails rather than go on with the standard game.
func (c Command) ReadDefaultRules() (*ruleset.Ruleset, error) { return c.Library.DefaultRules() }

// Documents reads a character, or all that it can of those in a folder, to be printed.
// If it finds no character, it gives at least one problem.
func (c Command) Documents(path string) (docs []format.Document, problems []error) {
	paths := []string{path}
	if isFolder(path) {
		listing := store.ListFolder(path)
		paths, problems = nil, listing.Problems
		for _, entry := range listing.Entries {
			paths = append(paths, entry.Path)
		}
	}
	for _, path := range paths {
		if doc, err := c.Library.Open(path); err != nil {
			problems = append(problems, err)
		} else {
			docs = append(docs, doc)
		}
	}
	if len(docs)+len(problems) == 0 {
		problems = append(problems, fmt.Errorf("there are no characters in %s", path))
	}
	return docs, problems
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Delivery is the characters of a printed sheet, each compared with what is already where they are going.
type Delivery struct {
	Arrivals []exchange.Incoming

	library store.Library
	// file is the name that was asked for, if no file has it yet.
	file string
}

// Examine reads a sheet or a character file that is bound for a folder, a file, or with neither the library. It changes nothing.
func (c Command) Examine(source, target string) (d Delivery, err error) {
	docs, err := exchange.ReadCarried(source)
	if err != nil {
		return d, err
	}
	switch {
	case target == "":
		d.library = c.Library
	case isFolder(target):
		d.library = c.Library.Elsewhere(target)
	case len(docs) > 1:
		return d, fmt.Errorf("the sheet carries %d characters, so give -o a folder that exists", len(docs))
	default:
		return c.examineFile(docs[0], target), nil
	}
	d.Arrivals, err = d.library.Compare(docs)
	return d, err
}

func (c Command) examineFile(doc format.Document, target string) Delivery {
	library := c.Library.Elsewhere(filepath.Dir(target))
	if ours, err := c.Library.Open(target); err == nil && ours.ID == doc.ID {
		return Delivery{Arrivals: []exchange.Incoming{exchange.Compare(ours, doc)}, library: library}
	}
	// Admit refuses to replace any other file.
	return Delivery{Arrivals: []exchange.Incoming{{Document: doc}}, library: library, file: target}
}

// Admit saves an arrival as a new file. One that is already there becomes a second character.
func (d Delivery) Admit(in exchange.Incoming) (format.Document, error) {
	if d.file == "" {
		return d.library.Admit(in)
	}
	err := d.library.Create(d.file, &in.Document, false)
	return in.Document, err
}
