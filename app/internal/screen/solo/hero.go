package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
	"unbowed/widgets"
)

// newHero is the column of the character's parts.
func (s *Screen) newHero() fyne.CanvasObject {
	p := s.panel
	tabs, add := p.Tabs(heroview.Plain("Valor", view.Scrolled(p.ValorButtons(), p.Purchases())), p.Actions(), p.Gear(),
		heroview.Plain("Sheet", view.Scrolled(p.Spirit(), p.Numbers(), p.Attributes(), p.Purse(), p.Experience())), p.Status(), p.Story(), p.Notebook())
	return widgets.Column(widgets.SmallGap, view.TightCard(p.Body(), p.ValorHead()), p.Chips(), widgets.Grow(tabs.Card(add)))
}
