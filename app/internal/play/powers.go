package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// power is a button that uses up a spell slot, some threshold or a class resource.
type power struct {
	label, left string
	use         action.Action
	// ask is for a use that needs a number.
	ask func()
}

func (s *Screen) powers() (all []power) {
	m := s.hero.Record.State.Momentum
	left := func(store character.Store) string { return fmt.Sprintf("%d/%d", store.Now, store.Most) }
	for i, slots := range m.Slots {
		if m.Caster.HasSlots() && slots.Most > 0 {
			all = append(all, power{label: fmt.Sprintf("Cast circle %d", i+1), left: left(slots), use: action.Cast{Circle: i + 1}})
		}
	}
	if m.Caster == character.Threshold {
		all = append(all, power{"Raise threshold…", words.Number(m.Threshold + m.Strain), action.Cast{Circle: 1}, func() {
			s.newForecast(1, "higher", character.MaxAmount, func(n int) action.Action { return action.Cast{Circle: n} }).open("Cast a spell", "Cast")
		}})
	}
	for _, resource := range m.Resources {
		all = append(all, power{
			label: "Spend " + words.Shorten(resource.Name, 24), left: left(resource.Store), use: action.SpendResource{Name: resource.Name, Amount: 1},
		})
	}
	return all
}

func (s *Screen) newPowers() fyne.CanvasObject {
	buttons := newButtons(widgets.Flow(widgets.SmallGap))
	s.onShow(func() {
		powers := s.powers()
		for i, button := range buttons.Take(len(powers) + 1) {
			if i == len(powers) {
				button.SetLabel("Spells and resources…")
				button.SetAside("")
				button.Block("")
				button.OnTapped = s.editPowers
				continue
			}
			s.offer(button, powers[i].label, powers[i].use)
			if button.SetAside(powers[i].left); powers[i].ask != nil {
				button.OnTapped = powers[i].ask
			}
		}
	})
	return buttons.View
}

// editPowers is the form for all that the Momentum rules leave the player to enter.
func (s *Screen) editPowers() {
	e, c := &editor{}, s.hero.Record.State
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
	var dialog *widgets.Dialog
	fit := func(caster character.Caster) {
		widgets.Reveal(caster.HasSlots(), slots)
		widgets.Reveal(caster == character.Threshold, threshold)
		dialog.Settle()
	}
	caster := widgets.NewChoice(fit, desk.CasterOptions()...)
	caster.Set(m.Caster)
	e.when(func() bool { return caster.Value() != m.Caster }, func() action.Edit { return action.SetCaster{Caster: caster.Value()} })
	numbers := widgets.Grid(3, 140, widgets.Gap,
		e.number("Action points each round", "action points", m.EachRound, func(n int) action.Edit { return action.SetRoundPoints{Points: n} }))
	if c.HasHealth() {
		numbers.Add(e.number("Maximum Health", "maximum Health", m.Health.Most, func(n int) action.Edit { return action.SetMaxHealth{Points: n} }))
	}
	dialog = s.openEditor(e, widgets.Form{Title: "Spells and resources", Width: 560, Fields: []fyne.CanvasObject{
		section("Kind of caster", caster.View), slots, threshold, s.editResources(e), numbers,
	}})
	fit(m.Caster)
}

func (s *Screen) editResources(e *editor) fyne.CanvasObject {
	held := widgets.Grid(3, 140, widgets.Gap)
	for _, resource := range s.hero.Record.State.Momentum.Resources {
		name := words.Shorten(resource.Name, 18)
		held.Add(e.number("Maximum "+name, name, resource.Most, func(n int) action.Edit { return action.SetResource{Name: resource.Name, Most: n} }))
	}
	widgets.Reveal(len(held.Objects) > 0, held)
	most := widgets.NewNumberEntry("3")
	name := e.text(widgets.NewEntry("A new one, such as Ki"), "", func(name string) (action.Edit, error) {
		n, err := words.ParseNumber(most.Text)
		return action.SetResource{Name: name, Most: n}, err
	})
	return section("Class resources", held, widgets.Row(8, widgets.Grow(name), caption("up to"), most), small("A maximum of 0 removes one."))
}
