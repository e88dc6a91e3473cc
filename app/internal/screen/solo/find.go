package solo

import (
	"slices"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
)

// Findable is all that can be done here, for a search to offer. Opening a row turns to the tab that it is in.
func (s *Screen) Findable() []view.Findable {
	ui, tabs := s.ui, s.side.tabs
	if s.campaign == nil {
		return ui.Buttons(s.chooser.view)
	}
	var fight []view.Findable
	if s.Fight() != nil {
		fight = view.After(func() { tabs.Open(fightTab) }, s.fight.Findable())
	}
	return slices.Concat(fight, view.After(func() { tabs.Open(sheetTab) }, s.panel.Findable()),
		s.notebook.Findable(func() { tabs.Open(peopleTab) }), ui.TabButtons(tabs), ui.Buttons(s.adventure), s.journal.Findable())
}

// Tabs are those beside the story.
func (s *Screen) Tabs() *view.Tabs { return s.side.tabs }

// Panel is the hero's parts, for the keys to act through, or nil while an adventure is being chosen.
func (s *Screen) Panel() *heroview.Panel {
	if s.campaign == nil {
		return nil
	}
	return s.panel
}
