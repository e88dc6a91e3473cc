package play

import (
	"slices"

	"unbowed/app/internal/view"
)

// Findable is all that can be done here, for a search to offer.
func (s *Screen) Findable() []view.Findable {
	notes := view.After(func() { s.tabs.Open(journalTab) }, s.journal.Findable())
	return slices.Concat(s.panel.Findable(), s.ui.Buttons(s.view), notes)
}

// Tabs are the screen's tabs.
func (s *Screen) Tabs() *view.Tabs { return s.tabs }
