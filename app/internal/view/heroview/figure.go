package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// Figure is the character's body with its injuries. Pressing it gives their effects and cures.
func (p *Panel) Figure() fyne.CanvasObject {
	body, tile := view.NewBody(72), widgets.NewTile("", p.showInjuries)
	tile.Hint("Injuries, with their effects and cures")
	p.onShow(func() { body.Show(p.hero.Sheet, p.hero.Record.State.Injuries) })
	return tile.Under(2, 0, body.Sketch)
}

func (p *Panel) showInjuries() {
	s := p.hero.Sheet
	body, lines := view.NewBody(260), widgets.Column(widgets.Gap)
	body.Show(s, s.Character.Injuries)
	for _, injury := range s.Injuries {
		lines.Add(widgets.Column(0, widgets.NewText(injury.Name, widgets.Heading.In(widgets.Harm)),
			widgets.NewText(injury.Text, widgets.Body), view.Small(injury.CuredBy())))
	}
	if len(s.Injuries) == 0 {
		lines.Add(view.Small("No injuries. Any maiming will show here until it is cured."))
	}
	p.ui.Ask(widgets.Form{Title: "Injuries", Width: 520, Fields: []fyne.CanvasObject{widgets.TopRow(2*widgets.Gap, body.Sketch, widgets.Grow(lines))}})
}
