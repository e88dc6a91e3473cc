package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/export"
)

// exportMenu starts each label with some words.
func (s *Screen) exportMenu(lead string) []*fyne.MenuItem {
	item := func(label string, mechanics, pdf bool) *fyne.MenuItem {
		return fyne.NewMenuItem(lead+label, func() { s.exportBook(mechanics, pdf) })
	}
	return []*fyne.MenuItem{
		item("a book", false, true), item("a book, with the mechanics", true, true),
		item("Markdown", false, false), item("Markdown, with the mechanics", true, false),
	}
}

// ExportJournal saves the whole story as Markdown.
func (s *Screen) ExportJournal() {
	if s.campaign == nil {
		s.ui.Tell("Open an adventure first, to export its journal.")
		return
	}
	s.exportBook(true, false)
}

func (s *Screen) exportBook(mechanics, pdf bool) {
	book := export.Book{Title: s.campaign.State().Name, Entries: s.campaign.Entries(session.Excerpt{}), Mechanics: mechanics}
	for _, member := range s.campaign.Members() {
		book.Heroes = append(book.Heroes, member.Subject())
	}
	s.ui.ExportBook(s.campaign, book, pdf)
}
