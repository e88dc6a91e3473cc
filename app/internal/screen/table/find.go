package table

import (
	"slices"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/notebookview"
)

// Findable is all that can be done here, for a search to offer. It leaves out the bin: one who types "bin" may only want to look in it.
func (s *Screen) Findable() []view.Findable {
	if s.campaign() == nil {
		return s.ui.Buttons(s.welcome)
	}
	turnTo := func(tab view.Tab) func() { return func() { s.tabs.Open(tab) } }
	s.showNotebook()
	return slices.Concat(
		s.ui.Buttons(s.question.View), view.After(turnTo(fightTab), s.fight.Findable()), view.Commands("Campaign", s.campaignMenu()),
		s.ui.Buttons(s.tabs.Bar), s.notebook.Findable(turnTo(notebookview.Tab)), view.Findables(s.npcRows(nil)...), s.ui.TabButtons(s.tabs),
		s.ui.Buttons(s.side.Bar), view.After(s.openJournal, s.journal.Findable()))
}

// Tabs are the screen's tabs.
func (s *Screen) Tabs() *view.Tabs { return s.tabs }
