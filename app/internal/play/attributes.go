package play

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newAttributes() fyne.CanvasObject {
	scores := widgets.Grid(4, 50, widgets.SmallGap)
	for _, attribute := range ruleset.Attributes() {
		figure := widgets.NewFigure(widgets.Score)
		scores.Objects = append(scores.Objects,
			widgets.Column(0, small(attribute.Short()).Aligned(fyne.TextAlignCenter), widgets.Centre(figure)))
		s.onShow(func() {
			parts := s.hero.Sheet.Attributes[attribute]
			desk.Explain(figure, attribute.Name(), parts)
			if figure.SetInk(widgets.Plain); parts.Total() < parts[0].Amount {
				figure.SetInk(widgets.Harm)
			}
		})
	}
	senses := widgets.Grid(2, 100, 4)
	figure := func(name string) *widgets.Figure {
		figure := widgets.NewFigure(widgets.Strong)
		senses.Objects = append(senses.Objects, widgets.Pad(4, 0, widgets.Row(4, widgets.Grow(caption(name)), figure)))
		return figure
	}
	empathy, resistance, attack, armor := figure("Empathy"), figure("Resistance"), figure("Attack"), figure("Armor class")
	particulars := small("").Lines(4)
	s.onShow(func() {
		sheet := s.hero.Sheet
		desk.Explain(empathy, ruleset.Empathy.Name(), sheet.Empathy)
		desk.Explain(resistance, ruleset.Resistance.Name(), sheet.Resistance)
		desk.ExplainModifier(attack, ruleset.Attack.Name(), sheet.Attack)
		desk.Explain(armor, ruleset.ArmorClass.Name(), sheet.ArmorClass)
		orientation := words.Capital(words.OneLine(string(sheet.Character.Orientation)))
		if orientation != "" && sheet.Character.PrivateOrientation {
			orientation += " (private)"
		}
		if orientation != "" && sheet.Coins() != "" {
			orientation += " · " + sheet.Coins()
		}
		particulars.Say(cmp.Or(orientation, sheet.Coins()))
	})
	return widgets.Card(widgets.NewLabel("Attributes", widgets.Heading), scores, widgets.Rule(), senses, widgets.Pad(4, 0, particulars))
}
