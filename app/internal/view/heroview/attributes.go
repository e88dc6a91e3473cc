package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/kit"
	"unbowed/widgets"
)

// Attributes is the scores over the numbers that are derived from them.
func (p *Panel) Attributes() fyne.CanvasObject { return widgets.Column(4, p.Scores(), p.Derived()) }

// Scores is the attributes, each of which makes its check when pressed.
func (p *Panel) Scores() fyne.CanvasObject {
	scores := widgets.Grid(4, 50, widgets.SmallGap)
	for _, attribute := range kit.Attributes() {
		tile, figure := widgets.NewTile(widgets.Surface, nil), widgets.NewFigure(widgets.Score)
		scores.Add(tile.Under(0, 3, widgets.Column(0, view.Centred(attribute.Short(), widgets.Overline), widgets.Centre(figure))))
		p.onShow(func() {
			parts, plan := p.hero.Sheet.Attributes[attribute], p.rolls.planCheck(attribute)
			view.Explain(figure, attribute.Name(), parts)
			figure.SetInk(widgets.Plain)
			if parts.Total() < p.hero.Rules.Race(p.hero.Record.State.Race).Score(attribute, parts[0].Amount) {
				figure.SetInk(widgets.Harm)
			}
			tile.OnTapped = func() { p.rolls.take(plan) }
			tile.Hint(plan.hint + " " + plan.aside)
			figure.OnTapped = tile.OnTapped
		})
	}
	return widgets.Column(4, widgets.Row(0, widgets.NewLabel("Attributes", widgets.Heading), widgets.Grow(), p.sight()), scores)
}

// Numbers is the armor class, the attack bonus, empathy and resistance.
func (p *Panel) Numbers() fyne.CanvasObject {
	tiles := widgets.Grid(4, 56, widgets.SmallGap)
	figure := func(name string) *widgets.Figure {
		figure := widgets.NewFigure(widgets.Score)
		tiles.Add(widgets.PaddedCard(0, 3, widgets.Column(0, widgets.Centre(figure), view.Centred(name, widgets.Small))))
		return figure
	}
	armor, attack, empathy, resistance := figure("Armor"), figure("Attack"), figure("Empathy"), figure("Resist")
	p.onShow(func() {
		s := p.hero.Sheet
		view.Explain(armor, kit.ArmorClass.Name(), s.ArmorClass)
		view.ExplainModifier(attack, kit.Attacks.Name(), s.Attack)
		view.Explain(empathy, kit.Empathy.Name(), s.Empathy)
		view.Explain(resistance, kit.Resistance.Name(), s.Resistance)
	})
	return tiles
}
