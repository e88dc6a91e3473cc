package heroview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Attributes is the card of scores.
func (p *Panel) Attributes() fyne.CanvasObject {
	scores := widgets.Grid(4, 50, widgets.SmallGap)
	for _, attribute := range ruleset.Attributes() {
		figure := widgets.NewFigure(widgets.Score)
		scores.Objects = append(scores.Objects,
			widgets.Column(0, view.Small(attribute.Short()).Aligned(fyne.TextAlignCenter), widgets.Centre(figure)))
		p.onShow(func() {
			parts := p.hero.Sheet.Attributes[attribute]
			view.Explain(figure, attribute.Name(), parts)
			figure.SetInk(widgets.Plain)
			if parts.Total() < parts[0].Amount {
				figure.SetInk(widgets.Harm)
			}
		})
	}
	senses := widgets.Grid(2, 100, 4)
	figure := func(name string) *widgets.Figure {
		figure := widgets.NewFigure(widgets.Strong)
		senses.Objects = append(senses.Objects, widgets.Pad(4, 0, widgets.Row(4, widgets.Grow(view.Caption(name)), figure)))
		return figure
	}
	empathy, resistance, attack, armor := figure("Empathy"), figure("Resistance"), figure("Attack"), figure("Armor class")
	particulars := view.Small("").Lines(4)
	p.onShow(func() {
		sheet := p.hero.Sheet
		view.Explain(empathy, ruleset.Empathy.Name(), sheet.Empathy)
		view.Explain(resistance, ruleset.Resistance.Name(), sheet.Resistance)
		view.ExplainModifier(attack, ruleset.Attack.Name(), sheet.Attack)
		view.Explain(armor, ruleset.ArmorClass.Name(), sheet.ArmorClass)
		particulars.Set(describe(sheet))
	})
	return widgets.Card(widgets.NewLabel("Attributes", widgets.Heading), scores, widgets.Rule(), senses, widgets.Pad(4, 0, particulars))
}

// describe gives the day counts, and the orientation if there is one.
func describe(s sheet.Sheet) string {
	c := s.Character
	text := fmt.Sprintf("Day %d · peace %d/%d · in bed %d/%[3]d", c.Calendar.Days+1, c.Calendar.Peace, character.Week, c.Calendar.BedRest)
	if orientation := words.OneLine(string(c.Orientation)); orientation != "" {
		text += "\nOrientation: " + orientation
		if c.PrivateOrientation {
			text += " (private)"
		}
	}
	return text
}
