package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// newHero is the column of the character's parts.
func (s *Screen) newHero() fyne.CanvasObject {
	p := s.panel
	tabs := view.NewTabs(
		view.Page{Name: "Valor", View: view.Scrolled(p.ValorButtons(), p.Purchases())},
		view.Page{Name: "Rolls", View: view.Scrolled(p.Rolls())},
		// The card brings its own margins.
		view.Page{Name: "Spirit", View: widgets.NewScroller(0, widgets.Column(0, p.Spirit())).View},
		view.Page{Name: "Condition", View: view.Scrolled(p.Marks())},
		view.Page{Name: "Gear", View: view.Scrolled(p.Gear())})
	return widgets.Column(widgets.Gap, p.Body(), widgets.Grow(widgets.BareCard(widgets.Inset(p.ValorHead()), widgets.Inset(tabs.Bar), tabs.Pages)))
}
