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
	for _, path := range c.Paths {
		found, err := readAll(path)
		if err != nil {
			return err
		}
		docs = append(docs, found...)
	}
	warnings, err := printing.Sheets(c.Output, paper, docs...)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		e.warn(warning)
	}
	return e.print(fmt.Sprintf("Printed %s to %s", words.Count(len(docs), "character"), c.Output))
}

// readAll opens a character file, or all those in a folder.
func readAll(path string) ([]store.Document, error) {
	paths := []string{path}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		listing := store.ListFolder(path)
		if len(listing.Problems) > 0 {
			return nil, listing.Problems[0]
		} else if len(listing.Entries) == 0 {
			return nil, fmt.Errorf("there are no characters in %s", path)
		}
		paths = nil
		for _, entry := range listing.Entries {
			paths = append(paths, entry.Path)
		}
	}
	var docs []store.Document
	for _, path := range paths {
		doc, err := store.Read(path)
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	return docs, nil
}
