package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// editCasting is the form for all that the Momentum rules leave the player to enter.
func (p *Panel) editCasting() {
	e, c := &changes{}, p.hero.Record.State
	m := c.Momentum
	var counts []int
	for _, slots := range m.Slots {
		counts = append(counts, slots.Most)
	}
	slots := widgets.Labelled("Slots of each circle, from the first", e.text(widgets.NewEntry("4, 2, 1"), words.Numbers(counts),
		func(text string) (action.Edit, error) {
			counts, err := words.ParseNumbers(text)
			return action.SetSlots{Counts: counts}, err
		}))
	threshold := e.number("Threshold when rested", "the threshold", m.Threshold, func(n int) action.Edit { return action.SetThreshold{Rested: n} })
	fit := func(caster character.Caster) {
		widgets.Reveal(caster.HasSlots(), slots)
		widgets.Reveal(caster == character.Threshold, threshold)
	}
	caster := widgets.NewChoice(fit, view.CasterOptions()...)
	caster.Set(m.Caster)
	e.when(func() bool { return caster.Value() != m.Caster }, func() action.Edit { return action.SetCaster{Caster: caster.Value()} })
	numbers := widgets.Grid(3, 140, widgets.Gap,
		e.number("Action points each round", "action points", m.EachRound, func(n int) action.Edit { return action.SetRoundPoints{Points: n} }))
	if c.HasHealth() {
		numbers.Add(e.number("Maximum Health", "maximum Health", m.Health.Most, func(n int) action.Edit { return action.SetMaxHealth{Points: n} }))
	}
	p.openEditor(e, widgets.Form{Title: "Spells and resources", Width: 560, Fields: []fyne.CanvasObject{
		editor.Section("Kind of caster", caster.View), slots, threshold, p.editResources(e), numbers,
	}})
	fit(m.Caster)
}

func (p *Panel) editResources(e *changes) fyne.CanvasObject {
	held := widgets.Grid(3, 140, widgets.Gap)
	for _, resource := range p.hero.Record.State.Momentum.Resources {
		name := words.Shorten(resource.Name, 18)
		held.Add(e.number("Maximum "+name, name, resource.Most, func(n int) action.Edit { return action.SetResource{Name: resource.Name, Most: n} }))
	}
	widgets.Reveal(len(held.Objects) > 0, held)
	most := widgets.NewNumberEntry("3")
	name := e.text(widgets.NewEntry("A new one, such as Ki"), "", func(name string) (action.Edit, error) {
		n, err := words.ParseNumber(most.Text)
		return action.SetResource{Name: name, Most: n}, err
	})
	return editor.Section("Class resources", held, widgets.Row(8, widgets.Grow(name), view.Caption("up to"), most), view.Small("A maximum of 0 removes one."))
}
