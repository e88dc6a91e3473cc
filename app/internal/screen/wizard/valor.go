package wizard

import (
	"fmt"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) valorPage() page {
	pips, headline, parts := widgets.NewPips(34), widgets.NewText("", widgets.Large), note("")
	all := widgets.Column(widgets.Gap, widgets.Tall(68, widgets.Row(widgets.Gap, pips, widgets.Grow(widgets.Column(0, headline, parts)))))
	offers := make(map[character.ValorSystem]widgets.Offer)
	for _, system := range valor.Systems() {
		offers[system.ID] = widgets.NewOffer(system.Name(), system.Pitch, func() { s.choose(func(d *creation.Draft) { d.Valor = system.ID }) })
		all.Add(offers[system.ID].View)
	}
	caster := widgets.NewChoice(func(caster character.Caster) { s.choose(func(d *creation.Draft) { d.Caster = caster }) }, view.CasterOptions()...)
	slots := widgets.NewEntry("Those of the level")
	slots.OnTyped = func(text string) {
		s.takeTyped(slots, s.slotsText(), true, "slots", func(d *creation.Draft) (err error) {
			d.Slots, err = words.ParseNumbers(text)
			return err
		})
	}
	casting := widgets.Labelled("Kind of caster", caster.View)
	circles := widgets.Column(3, widgets.Labelled("Spell slots of each circle, from the first", slots), note("They grow with your level, unless you type your own."))
	all.Objects = append(all.Objects, casting, circles)
	return page{all, func() string {
		c := s.build.Sheet.Character
		caster.Set(c.Momentum.Caster)
		if !c.Momentum.Caster.HasSlots() {
			delete(s.refused, slots)
		}
		if s.typing != "slots" {
			s.showTyped(slots, s.slotsText())
		}
		widgets.Reveal(valor.Of(c.Valor.System).Casts, casting)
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

func (s *Screen) slotsText() string {
	return words.Numbers(s.build.Sheet.Character.Momentum.SlotCounts())
}
