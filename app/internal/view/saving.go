package view

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/export"
	"unbowed/rules/words"
)

// render gives a file's bytes, with any warnings.
type render func() (data []byte, warnings []string, err error)

func asPDF(lay func() export.Pages) render {
	return func() ([]byte, []string, error) {
		pages := lay()
		data, err := pages.PDF(context.Background(), time.Now(), nil)
		return data, pages.Warnings, err
	}
}

// saveBesideSheets renders and writes a file in the background, beside any earlier one of that name.
func (ui *UI) saveBesideSheets(name string, content render, saved func(path string, warnings []string)) {
	folder, path := ui.SheetsFolder(), ""
	Compute(ui, func() ([]string, error) {
		data, warnings, err := content()
		if err == nil {
			path, err = disk.WriteNew(folder, name, data)
		}
		return warnings, err
	}, OrWarn(ui, func(warnings []string) { saved(path, warnings) }))
}

// SavePages lays out a PDF, saves it beside the sheets and opens it.
func (ui *UI) SavePages(name string, lay func() (export.Pages, error)) {
	ui.saveBesideSheets(name, func() ([]byte, []string, error) {
		pages, err := lay()
		if err != nil {
			return nil, nil, err
		}
		return asPDF(func() export.Pages { return pages })()
	}, ui.Present)
}

// ExportTimeline saves a campaign's journal beside the sheets, as Markdown or as a PDF.
func (ui *UI) ExportTimeline(c *session.Campaign, scope session.Excerpt, pdf bool) {
	title, entries, paper := c.State().Name, c.Entries(scope), ui.Settings.Paper
	// The GM's copy has a name of its own, so that it is never taken for one that is meant for the players.
	what := "journal"
	if scope.Recap {
		what = "recap"
	}
	name := format.NameFor(title, what) + words.When(scope.LastNight, time.Now().Format("-2006-01-02")) + words.When(scope.ForGM, "-gm")
	extension, content := ".md", func() ([]byte, []string, error) { return []byte(export.JournalMarkdown(title, entries)), nil, nil }
	if pdf {
		extension, content = ".pdf", asPDF(func() export.Pages { return export.JournalPages(title, entries, paper) })
	}
	ui.saveAndTell("The "+what, name+extension, content)
}

// ExportBook saves an adventure beside the sheets, as Markdown or as a PDF.
func (ui *UI) ExportBook(c *session.Campaign, book export.Book, pdf bool) {
	paper := ui.Settings.Paper
	extension, content := ".md", func() ([]byte, []string, error) { return []byte(book.Markdown()), nil, nil }
	if pdf {
		extension, content = ".pdf", asPDF(func() export.Pages { return book.Pages(paper) })
	}
	form := map[export.Mechanics]string{export.NoMechanics: "-prose", export.AllMechanics: "-with-mechanics"}[book.Mechanics]
	ui.saveAndTell("The story", format.NameFor(c.State().Name, "story")+form+extension, content)
}

// ExportJournal saves a character's journal as Markdown, beside the sheets.
func (ui *UI) ExportJournal(doc format.Document) {
	folder, name := ui.SheetsFolder(), format.NameFor(doc.Record.State.Name, "journal.md")
	Fetch(ui, func() (string, error) { return disk.WriteNew(folder, name, []byte(doc.Subject().JournalMarkdown())) }, func(path string) {
		ui.tellSaved("The journal", path, nil)
	})
}

func (ui *UI) saveAndTell(what, name string, content render) {
	ui.saveBesideSheets(name, content, func(path string, warnings []string) { ui.tellSaved(what, path, warnings) })
}

// Present opens a file that was just written in the system's viewer, and says where it is.
func (ui *UI) Present(path string, warnings []string) {
	if err := ui.Launch(path); err != nil {
		warnings = append(warnings, "No viewer could be started, so open it from there.")
	}
	ui.tellSaved("It", path, warnings)
}

func (ui *UI) tellSaved(what, path string, warnings []string) {
	saved := what + " is saved as " + path
	if len(warnings) > 0 {
		ui.Insist(saved + "\n" + strings.Join(warnings, " "))
		return
	}
	ui.TellWith(saved, Offer{"Show folder", func() { ui.ShowFolder(filepath.Dir(path)) }})
}

// SheetsFolder is where Print saves.
func (ui *UI) SheetsFolder() string { return cmp.Or(ui.Settings.Sheets, ui.Library.Sheets) }

// ShowFolder opens a folder in the system's file manager.
func (ui *UI) ShowFolder(folder string) {
	Run(ui, func() error { return disk.MakeFolder(folder) }, func() {
		if err := ui.Launch(folder); err != nil {
			ui.Insist("No file manager could be started. The folder is " + folder)
		}
	})
}
