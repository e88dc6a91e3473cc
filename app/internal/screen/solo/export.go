package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
)

func (s *Screen) exportMenu() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem("As Markdown", s.ExportJournal),
		fyne.NewMenuItem("As PDF", func() { s.ui.ExportTimeline(s.campaign, session.Telling{}, true) }),
	}
}

// ExportJournal saves the timeline as Markdown.
func (s *Screen) ExportJournal() {
	if s.campaign == nil {
		s.ui.Tell("Open an adventure first, to export its journal.")
		return
	}
	s.ui.ExportTimeline(s.campaign, session.Telling{}, false)
}
