package session

import (
	"fmt"

	"unbowed/app/internal/disk"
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
	if disk.IsFolder(path) {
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
