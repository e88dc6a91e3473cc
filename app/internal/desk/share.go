package desk

import (
	"cmp"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"unbowed/app/internal/store"
	"unbowed/export"
	"unbowed/rules/record"
	"unbowed/widgets"
)

// Source gives a character in a background job: an open one, or one read from its file.
type Source func() (store.Document, error)

// Snapshot is the character as it stands now.
func (c *Character) Snapshot() Source {
	doc := c.Document
	return func() (store.Document, error) { return doc, nil }
}

// At is the character of a file, with any changes that are not written yet.
func (d *Desk) At(path string) Source {
	if c := d.opened(path); c != nil {
		return c.Snapshot()
	}
	return func() (store.Document, error) { return store.Read(path) }
}

// SheetsFolder is where Print saves.
func (d *Desk) SheetsFolder() string { return cmp.Or(d.Settings.Sheets, d.Library.Sheets) }

// Print opens the Print screen on a character's sheet.
func (d *Desk) Print(source Source) {
	Fetch(d, source, func(doc store.Document) { d.ShowPrint(export.Sheet, "", doc) })
}

// Present opens a file that was just written in the system's viewer, and says where it is.
func (d *Desk) Present(path string, warnings []string) {
	saved := "It is saved as " + path
	if err := d.View(path); err != nil {
		warnings = append(warnings, "No viewer could be started, so open it from there.")
	}
	if len(warnings) > 0 {
		d.Insist(saved + "\n" + strings.Join(warnings, " "))
		return
	}
	d.TellWith(saved, d.folderOffer(filepath.Dir(path)))
}

// ExportJournal saves a character's journal as Markdown, beside the sheets.
func (d *Desk) ExportJournal(doc store.Document) {
	folder := d.SheetsFolder()
	Fetch(d, func() (string, error) { return doc.ExportJournal(folder) }, func(path string) {
		d.TellWith("The journal is saved as "+path, d.folderOffer(folder))
	})
}

// UpdateFrom updates a character of the library from an import, as a step of its own.
func (d *Desk) UpdateFrom(in store.Incoming, done func(error)) {
	Fetch(d, d.At(in.Ours), func(doc store.Document) {
		c := d.hold(doc)
		updated := c.Document
		done(c.change(func(r *record.Record) error {
			err := updated.UpdateFrom(in.Document)
			if err == nil {
				c.Document, *r = updated, updated.Record
			}
			return err
		}))
	})
}

func (d *Desk) folderOffer(folder string) Offer {
	return Offer{"Show folder", func() { d.ShowFolder(folder) }}
}

// ShowFolder opens a folder in the system's file manager.
func (d *Desk) ShowFolder(folder string) {
	Fetch(d, func() (string, error) { return folder, store.MakeFolder(folder) }, func(string) {
		if err := d.View(folder); err != nil {
			d.Insist("No file manager could be started. The folder is " + folder)
		}
	})
}

// Export asks for a folder, and writes a copy of a character there.
func (d *Desk) Export(source Source) {
	d.ChooseFolder("Export a copy", "Export here", func(folder string) {
		Fetch(d, func() (string, error) {
			doc, err := source()
			if err != nil {
				return "", err
			}
			return d.Library.Export(doc, folder)
		}, func(path string) { d.TellWith("The copy is saved as "+path, d.folderOffer(folder)) })
	})
}

// ChooseFolder stands in for a save dialog: Fyne's empties the chosen file
// before we could keep it.
func (d *Desk) ChooseFolder(title, confirm string, chosen func(folder string)) {
	d.browse(title, confirm, dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			d.Warn(err)
		} else if folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, d.Window))
}

// ChooseFile asks for a file with one of the extensions.
func (d *Desk) ChooseFile(title, confirm string, extensions []string, chosen func(path string)) {
	browser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			d.Warn(err)
		} else if file != nil {
			// Only the path is wanted, and nothing was written.
			_ = file.Close()
			chosen(filepath.FromSlash(file.URI().Path()))
		}
	}, d.Window)
	browser.SetFilter(storage.NewExtensionFileFilter(extensions))
	d.browse(title, confirm, browser)
}

func (d *Desk) browse(title, confirm string, browser *dialog.FileDialog) {
	browser.SetTitleText(title)
	browser.SetConfirmText(confirm)
	browser.SetView(dialog.ListView)
	d.browser = browser
	browser.SetOnClosed(func() { d.browser = nil })
	d.Window.Canvas().Unfocus()
	browser.Show()
	browser.Resize(d.Window.Canvas().Size().SubtractWidthHeight(80, 80).Min(fyne.NewSize(820, 560)))
}

// Escape closes whatever dialog is in front, Fyne's file browser included.
func (d *Desk) Escape() {
	if d.browser != nil {
		d.browser.Hide()
	} else {
		widgets.Escape(d.Window.Canvas())
	}
}
