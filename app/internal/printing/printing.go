// Package printing turns characters into a PDF file, for the window and the
// command line alike.
package printing

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"unbowed/app/internal/store"
	"unbowed/export"
)

// Sheets writes one PDF with a sheet for each character, and gives any
// warnings. A failure leaves a file already there whole.
func Sheets(path string, paper export.Paper, docs ...store.Document) ([]string, error) {
	if len(docs) == 0 {
		return nil, errors.New("there are no characters to print")
	}
	overwrites := strings.EqualFold(filepath.Ext(path), store.Extension)
	var sheets []export.Pages
	for _, doc := range docs {
		overwrites = overwrites || store.SamePath(path, doc.Origin.Path)
		sheets = append(sheets, export.Sheet(doc.Rules, doc.Record, paper))
	}
	if overwrites {
		return nil, store.FileError{Verb: "print to", Path: path, Cause: errors.New("that is the name of a character file")}
	}
	pages := export.Join(sheets...)
	data, err := pages.PDF(time.Now())
	if err != nil {
		return nil, err
	}
	return pages.Warnings, store.WriteFile(path, data)
}
