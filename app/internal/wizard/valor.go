package wizard

import (
	"fmt"

	"unbowed/app/internal/desk"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/words"
	"unbowed/widgets"
)

var valorTexts = map[character.ValorSystem]string{
	character.Reserve: "Scarce and precious. Spend it to pass a save or to live through a killing blow, at the risk of a maiming. " +
		"It comes back with peace, great deeds and new levels.",
	character.MomentumValor: "Earned and spent freely. It starts at 1, grows with each scene and each natural 1 or 20, and buys rerolls, " +
		"advantage, spells and healing. Hit points become Vitality, with Health behind them.",
	character.NoValor: "For a character that the GM runs. Only player characters have Valor.",
}

func (s *Screen) valorPage() page {
	pips, headline, parts := widgets.NewPips(34), widgets.NewText("", widgets.Large), note("")
	view := widgets.Column(widgets.Gap, widgets.Tall(68, widgets.Row(widgets.Gap, pips, widgets.Grow(widgets.Column(0, headline, parts)))))
	offers := make(map[character.ValorSystem]widgets.Offer)
	for _, system := range character.ValorSystems() {
		offers[system] = widgets.NewOffer(system.Name(), valorTexts[system], func() { s.choose(func(d *creation.Draft) { d.Valor = system }) })
		view.Objects = append(view.Objects, offers[system].View)
	}
	caster := widgets.NewChoice(func(caster character.Caster) { s.choose(func(d *creation.Draft) { d.Caster = caster }) }, desk.CasterOptions()...)
	slots := widgets.NewEntry("4, 2, 1")
	slots.OnTyped = func(text string) {
		s.desk.Refuse(s.try("slots", func(d *creation.Draft) (err error) {
			d.Slots, err = words.ParseNumbers(text)
			return err
		}))
	}
	casting, circles := widgets.Labelled("Kind of caster", caster.View), widgets.Labelled("Spell slots of each circle, from the first", slots)
	view.Objects = append(view.Objects, casting, circles)
	return page{view, func() string {
		c := s.build.Sheet.Character
		caster.Set(c.Momentum.Caster)
		if s.typing != "slots" {
			slots.Set(words.Numbers(s.Choices.Slots))
		}
		widgets.Reveal(c.HasMomentum(), casting)
		widgets.Reveal(c.Momentum.Caster.HasSlots(), circles)
		sheet := s.build.Sheet
		for system, offer := range offers {
			offer.Light(system == s.Choices.Valor)
		}
		points := sheet.Character.Valor.Points
		pips.Set(points, points)
		widgets.Reveal(points > 0, pips)
		parts.Say(working(sheet.MaxValor))
		if points > 0 {
			headline.Set(fmt.Sprintf("%d Valor", points))
		} else {
			headline.Set("No Valor")
		}
		return "Valor is what sets a hero apart. Ask your GM which kind the table uses."
	}}
}
