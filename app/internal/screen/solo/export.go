package solo

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/export"
	"unbowed/rules/journal"
)

// format writes a journal as a file's bytes, with any warnings.
type format func(title string, entries []journal.Entry) (data []byte, warnings []string, err error)

func (s *Screen) exportMenu() []*fyne.MenuItem {
	paper := s.ui.Settings.Paper
	pdf := func(title string, entries []journal.Entry) ([]byte, []string, error) {
		pages := export.JournalPages(title, entries, paper)
		data, err := pages.PDF(context.Background(), time.Now(), nil)
		return data, pages.Warnings, err
	}
	return []*fyne.MenuItem{
		fyne.NewMenuItem("As Markdown", s.ExportJournal),
		fyne.NewMenuItem("As PDF", func() { s.export(".pdf", pdf) }),
	}
}

// ExportJournal saves the timeline as Markdown.
func (s *Screen) ExportJournal() {
	if s.campaign == nil {
		s.ui.Tell("Open an adventure first, to export its journal.")
		return
	}
	s.export(".md", func(title string, entries []journal.Entry) ([]byte, []string, error) {
		return []byte(export.JournalMarkdown(title, entries)), nil, nil
	})
}

func (s *Screen) export(extension string, write format) {
	ui, title, entries := s.ui, s.campaign.State().Name, s.campaign.Entries(session.Telling{})
	folder := ui.SheetsFolder()
	path := filepath.Join(folder, s.campaign.FileName("-journal"+extension))
	view.Compute(ui, func() ([]string, error) {
		data, warnings, err := write(title, entries)
		if err == nil {
			err = store.MakeFolder(folder)
		}
		if err == nil {
			err = store.WriteFile(path, data)
		}
		return warnings, err
	}, func(warnings []string, err error) {
		switch saved := "The journal is saved as " + path; {
		case err != nil:
			ui.Warn(err)
		case len(warnings) > 0:
			ui.Insist(saved + "\n" + strings.Join(warnings, " "))
		default:
			ui.TellWith(saved, view.Offer{Label: "Show folder", Take: func() { ui.ShowFolder(folder) }})
		}
	})
}
