package cli

import (
	"cmp"
	"fmt"
	"os"

	"unbowed/app/internal/printing"
	"unbowed/app/internal/store"
	"unbowed/export"
	"unbowed/rules/words"
)

type pdfCommand struct {
	Paths  []string `arg:"" optional:"" name:"file-or-folder" help:"Characters, or folders of them. The library by default."`
	Output string   `short:"o" required:"" placeholder:"OUT.pdf" help:"The file to write."`
	Layout string   `default:"sheet" help:"The layout: sheet."`
	Paper  string   `default:"a4" help:"a4 or letter."`
}

func (c pdfCommand) Run(e *env) error {
	_, layoutErr := words.Match("layout", c.Layout, []string{"sheet"})
	paper, paperErr := words.Match("paper", c.Paper, export.Papers())
	if err := cmp.Or(layoutErr, paperErr); err != nil {
		return err
	}
	if len(c.Paths) == 0 {
		c.Paths = []string{e.Library.Folder}
	}
	var docs []store.Document
	var skipped []error
	for _, path := range c.Paths {
		found, problems := readAll(path)
		if len(found) == 0 {
			return problems[0]
		}
		docs, skipped = append(docs, found...), append(skipped, problems...)
	}
	warnings, err := printing.Sheets(c.Output, paper, docs...)
	if err != nil {
		return err
	}
	for _, problem := range skipped {
		e.warn(words.Sentence(problem))
	}
	for _, warning := range warnings {
		e.warn(warning)
	}
	return e.print(fmt.Sprintf("Printed %s to %s", words.Count(len(docs), "character"), c.Output))
}

// readAll opens a character file, or all that it can of those in a folder. If
// it finds no character, it gives at least one problem.
func readAll(path string) (docs []store.Document, problems []error) {
	paths := []string{path}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		listing := store.ListFolder(path)
		paths, problems = nil, listing.Problems
		for _, entry := range listing.Entries {
			paths = append(paths, entry.Path)
		}
	}
	for _, path := range paths {
		if doc, err := store.Read(path); err != nil {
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
