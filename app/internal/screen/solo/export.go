package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/printjob"
	"unbowed/export"
)

// exportMenu starts each label with some words.
func (s *Screen) exportMenu(lead string) []*fyne.MenuItem {
	item := func(label string, mechanics export.Mechanics, pdf bool) *fyne.MenuItem {
		return fyne.NewMenuItem(lead+label, func() { s.exportBook(mechanics, pdf) })
	}
	return []*fyne.MenuItem{
		item("a book", export.SomeMechanics, true),
		item("a book, prose only", export.NoMechanics, true),
		item("a book, with the mechanics", export.AllMechanics, true),
		item("Markdown", export.SomeMechanics, false),
		item("Markdown, prose only", export.NoMechanics, false),
		item("Markdown, with the mechanics", export.AllMechanics, false),
	}
}

// ExportJournal saves the whole story as Markdown.
func (s *Screen) ExportJournal() {
	if s.campaign == nil {
		s.ui.Tell("Open an adventure first, to export its journal.")
		return
	}
	s.exportBook(export.AllMechanics, false)
}

func (s *Screen) exportBook(mechanics export.Mechanics, pdf bool) {
	s.ui.ExportBook(s.campaign, printjob.BookOf(s.campaign, mechanics), pdf)
}
