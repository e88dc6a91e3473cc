package table

import (
	"cmp"

	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newNotes is the running encounter's notes, beside the fight.
func (s *Screen) newNotes() view.Page {
	text := widgets.NewText("", widgets.Body)
	return view.Page{Name: notesTab, View: widgets.NewScroller(widgets.CardMargin, widgets.Column(0, text)).View, Show: func() {
		if s.campaign() != nil {
			text.Set(cmp.Or(words.Visible(s.campaign().State().Encounter.Notes), "A prepared encounter's notes are shown here."))
		}
	}}
}
