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
	var caster *widgets.Choice[character.Caster]
	slots := p.editSlots(e, func() bool { return caster.Value().HasSlots() })
	threshold := e.number("Threshold when rested", "the threshold", m.Threshold, func(n int) action.Edit { return action.SetThreshold{Rested: n} })
	fit := func(caster character.Caster) {
		widgets.Reveal(caster.HasSlots(), slots)
		widgets.Reveal(caster == character.Threshold, threshold)
	}
	caster = widgets.NewChoice(fit, view.CasterOptions()...)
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

// editSlots offers those of the level to one who has never had any.
func (p *Panel) editSlots(e *changes, shown func() bool) fyne.CanvasObject {
	c := p.hero.Record.State
	m, usual := c.Momentum, words.Numbers(character.SlotsAt(c.Level()))
	field := view.NewEntryOf("None", words.Numbers(m.SlotCounts()))
	was := field.Text
	grow := widgets.NewCheck("They grow with the level", func(ticked bool) {
		if ticked {
			field.Set(usual)
		}
	})
	if m.SlotsGrow || (len(m.Slots) == 0 && !m.Caster.HasSlots()) {
		grow.Set(true)
		field.Set(usual)
	}
	field.OnTyped = func(string) { grow.Set(false) }
	e.reads = append(e.reads, func() (action.Edit, error) {
		if !shown() || (field.Text == was && grow.Ticked() == m.SlotsGrow) {
			return nil, nil
		}
		counts, err := words.ParseNumbers(field.Text)
		return action.SetSlots{Counts: counts, ByLevel: grow.Ticked()}, err
	})
	return widgets.Column(4, widgets.Labelled("Slots of each circle, from the first", field), grow.View)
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
