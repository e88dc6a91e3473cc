package app

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/portrait"
	"unbowed/app/internal/printshop"
	"unbowed/app/internal/store"
	"unbowed/export"
)

// ShowPrint opens the Print screen with a layout chosen and some characters ticked.
func (s *shell) ShowPrint(layout export.Layout, title string, docs ...store.Document) {
	if s.printshop == nil {
		s.printshop = printshop.New(s.desk)
	}
	s.printshop.Propose(layout, title, docs...)
	s.show(s.printshop, "Print")
}

// showPrint proposes the character in play.
func (s *shell) showPrint() {
	if s.current == screen(s.printshop) {
		return
	}
	if hero := s.hero(); hero != nil {
		s.ShowPrint(export.Sheet, "", hero.Document)
	} else {
		s.ShowPrint(export.Sheet, "")
	}
}

// print opens the Print screen, and once there prints.
func (s *shell) print() {
	if s.current == screen(s.printshop) {
		s.printshop.Print()
	}
	s.showPrint()
}

func (s *shell) exportJournal() {
	if s.current == screen(s.solo) {
		s.solo.ExportJournal()
	} else {
		s.desk.ExportJournal(s.hero().Document)
	}
}

func (s *shell) copyItem(label string, write func(export.Subject) string) *fyne.MenuItem {
	return s.item(label, nil, func() {
		s.program.Clipboard().SetContent(write(s.hero().Subject()))
		s.desk.Tell("Copied. Paste it where you like.")
	})
}

// dropPortrait reports whether the file was a picture.
func (s *shell) dropPortrait(path string) bool {
	switch {
	case !portrait.Named(path):
		return false
	case s.current == screen(s.play):
		s.hero().TakePortrait(path)
	default:
		s.desk.Tell("To make a picture a portrait, open the character and drop it there.")
	}
	return true
}
