package view

import (
	"cmp"
	"path/filepath"
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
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

// SheetsFolder is where Print saves.
func (ui *UI) SheetsFolder() string { return cmp.Or(ui.Settings.Sheets, ui.Library.Sheets) }

// Print opens the Print screen on a character's sheet.
func (ui *UI) Print(source Source) {
	Fetch(ui, source, func(doc format.Document) { ui.ShowPrint(export.Sheet, "", doc) })
}

// Present opens a file that was just written in the system's viewer, and says where it is.
func (ui *UI) Present(path string, warnings []string) {
	saved := "It is saved as " + path
	if err := ui.Launch(path); err != nil {
		warnings = append(warnings, "No viewer could be started, so open it from there.")
	}
	if len(warnings) > 0 {
		ui.Insist(saved + "\n" + strings.Join(warnings, " "))
		return
	}
	ui.TellWith(saved, ui.folderOffer(filepath.Dir(path)))
}

// ExportJournal saves a character's journal as Markdown, beside the sheets.
func (ui *UI) ExportJournal(doc format.Document) {
	folder := ui.SheetsFolder()
	Fetch(ui, func() (string, error) { return store.ExportJournal(doc, folder) }, func(path string) {
		ui.TellWith("The journal is saved as "+path, ui.folderOffer(folder))
	})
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

func (ui *UI) folderOffer(folder string) Offer {
	return Offer{"Show folder", func() { ui.ShowFolder(folder) }}
}

// ShowFolder opens a folder in the system's file manager.
func (ui *UI) ShowFolder(folder string) {
	Fetch(ui, func() (string, error) { return folder, disk.MakeFolder(folder) }, func(string) {
		if err := ui.Launch(folder); err != nil {
			ui.Insist("No file manager could be started. The folder is " + folder)
		}
	})
}

// Export asks for a file, and writes a copy of a character there.
func (ui *UI) Export(source Source) {
	Fetch(ui, source, func(doc format.Document) {
		ui.SaveAs("Export a copy", "Export", doc.FileName(format.Extension), func(path string) {
			Fetch(ui, func() (string, error) { return path, ui.Library.Export(doc, path) }, func(string) {
				ui.TellWith("The copy is saved as "+path, ui.folderOffer(filepath.Dir(path)))
			})
		})
	})
}
