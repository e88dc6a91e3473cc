package solo

import (
	"slices"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
	"unbowed/app/internal/view/notebookview"
)

// Findable is all that can be done here, for a search to offer. Opening a row turns to the column that it is in.
func (s *Screen) Findable() []view.Findable {
	ui, d := s.ui, s.side
	if s.campaign == nil {
		return ui.Buttons(s.chooser.view)
	}
	var fight []view.Findable
	if s.fighting() {
		fight = view.After(func() { d.open(d.fight) }, slices.Concat(s.fight.Findable(), ui.Buttons(d.fight)))
	}
	pages := s.notebook.Findable(func() { s.tools.Open(notebookview.Tab) })
	return slices.Concat(fight,
		view.After(func() { d.open(d.hero) }, slices.Concat(s.panel.Findable(), ui.Buttons(d.hero))),
		view.After(func() { d.open(d.oracle) }, slices.Concat(pages, ui.TabButtons(s.tools), ui.Buttons(d.oracle))),
		ui.Buttons(s.adventure), s.journal.Findable())
}

// Tabs are those under the oracle.
func (s *Screen) Tabs() *view.Tabs { return s.tools }

// Panel is the hero's parts, for the keys to act through, or nil while an adventure is being chosen.
func (s *Screen) Panel() *heroview.Panel {
	if s.campaign == nil {
		return nil
	}
	return s.panel
}
