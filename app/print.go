package app

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/portrait"
	"unbowed/app/internal/screen/printing"
	"unbowed/app/internal/view/aftergame"
	"unbowed/export"
)

// ShowPrint opens the Print screen with a layout chosen and some characters ticked.
func (s *shell) ShowPrint(layout export.Layout, title string, docs ...format.Document) {
	if s.printing == nil {
		s.printing = printing.New(s.ui)
	}
	s.printing.Propose(layout, title, docs...)
	s.show(s.printing, "Print")
}

// showPrint proposes the character in play, or at the Table the night.
func (s *shell) showPrint() {
	if s.current == screen(s.printing) {
		return
	}
	if s.current == screen(s.table) && s.ui.Campaign != nil {
		s.table.PrintNight()
	} else if hero := s.hero(); hero != nil {
		s.ShowPrint(export.Sheet, "", hero.Document)
	} else {
		s.ShowPrint(export.Sheet, "")
	}
}

// print opens the Print screen, and once there prints.
func (s *shell) print() {
	if s.current == screen(s.printing) {
		s.printing.Print()
	}
	s.showPrint()
}

func (s *shell) askPregens() {
	s.showPrint()
	s.printing.AskPregens()
}

func (s *shell) afterGame() {
	if s.current == screen(s.table) {
		s.table.AfterGame()
	} else {
		aftergame.Ask(s.ui, s.hero(), s.hero())
	}
}

func (s *shell) exportJournal() {
	switch s.current {
	case s.solo:
		s.solo.ExportJournal()
	case s.table:
		s.table.ExportJournal()
	default:
		s.ui.ExportJournal(s.hero().Document)
	}
}

func (s *shell) copyItem(label string, write func(export.Subject) string) *fyne.MenuItem {
	return s.item(label, nil, func() {
		s.program.Clipboard().SetContent(write(s.hero().Subject()))
		s.ui.Tell("Copied. Paste it where you like.")
	})
}

// dropPortrait reports whether the file was a picture.
func (s *shell) dropPortrait(path string) bool {
	switch {
	case !portrait.Named(path):
		return false
	case s.current == screen(s.play):
		s.ui.TakePortrait(s.hero(), path)
	default:
		s.ui.Tell("To make a picture a portrait, open the character and drop it there.")
	}
	return true
}
