package solo

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/export"
	"unbowed/rules/journal"
)

// format writes a journal as a file's bytes, with any warnings.
type format func(title string, entries []journal.Entry) (data []byte, warnings []string, err error)

func (s *Screen) exportMenu() []*fyne.MenuItem {
	paper := s.desk.Settings.Paper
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
	if s.table == nil {
		s.desk.Tell("Open an adventure first, to export its journal.")
		return
	}
	s.export(".md", func(title string, entries []journal.Entry) ([]byte, []string, error) {
		return []byte(export.JournalMarkdown(title, entries)), nil, nil
	})
}

// tale is the whole timeline from its start.
func (s *Screen) tale() (entries []journal.Entry) {
	for news := range s.timeline() {
		if speaker := s.speaker(news.Of); speaker != "" {
			news.Title = strings.TrimSuffix(speaker+": "+news.Title, ": ")
		}
		entries = append(entries, news.Entry)
	}
	slices.Reverse(entries)
	return entries
}

func (s *Screen) export(extension string, write format) {
	d, title, entries := s.desk, s.table.State().Name, s.tale()
	folder := d.SheetsFolder()
	path := filepath.Join(folder, s.table.FileName("-journal"+extension))
	desk.Compute(d, func() ([]string, error) {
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
			d.Warn(err)
		case len(warnings) > 0:
			d.Insist(saved + "\n" + strings.Join(warnings, " "))
		default:
			d.TellWith(saved, desk.Offer{Label: "Show folder", Take: func() { d.ShowFolder(folder) }})
		}
	})
}
