package view

import (
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/export"
)

// Source gives a character in a background job: an open one, or one read from its file.
type Source func() (format.Document, error)

// Snapshot is a character as it stands now.
func Snapshot(c *session.Character) Source {
	doc := c.Document
	return func() (format.Document, error) { return doc, nil }
}

// At is the character of a file, with any changes that are not written yet.
func (ui *UI) At(path string) Source {
	if c := ui.Session.Opened(path); c != nil {
		return Snapshot(c)
	}
	return func() (format.Document, error) { return ui.Library.Open(path) }
}

// Print opens the Print screen on a character's sheet.
func (ui *UI) Print(source Source) {
	Fetch(ui, source, func(doc format.Document) { ui.ShowPrint(export.Sheet, "", doc) })
}

// UpdateFrom updates a character of the library from an import, as a step of its own.
func (ui *UI) UpdateFrom(in exchange.Incoming, done func(error)) {
	ui.Session.OpenCharacter(in.Ours, func(c *session.Character, err error) {
		if err == nil {
			err = c.Import(in.Document)
		}
		done(err)
	})
}

// Export asks for a file, and writes a copy of a character there.
func (ui *UI) Export(source Source) {
	Fetch(ui, source, func(doc format.Document) {
		ui.SaveAs("Export a copy", "Export", doc.FileName(format.Extension), func(path string) {
			Run(ui, func() error { return ui.Library.Export(doc, path) }, func() { ui.tellSaved("The copy", path, nil) })
		})
	})
}
