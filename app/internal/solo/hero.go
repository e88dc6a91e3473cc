package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

// newHero is the column of the play screen's parts.
func (s *Screen) newHero() fyne.CanvasObject {
	body, spirit := s.panel.Vitals()
	count, valor := s.panel.NarrowValor()
	purchases := s.panel.Purchases()
	s.onShow(func() { widgets.Reveal(s.hero.Record.State.HasMomentum(), purchases) })
	tabs, pages := s.newTabs(
		page{"Valor", scrolled(valor, purchases)}, page{"Rolls", scrolled(s.panel.Rolls())},
		// The card brings its own margins.
		page{"Spirit", widgets.NewScroller(0, widgets.Column(0, spirit)).View},
		page{"Condition", scrolled(s.panel.Condition())}, page{"Gear", scrolled(s.panel.Gear())})
	return widgets.Column(widgets.Gap, body, widgets.Grow(widgets.BareCard(widgets.Inset(count), widgets.Inset(tabs.View), pages)))
}
