package fightview

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/rules/campaign"
	"unbowed/rules/fight"
)

// Key is something that the keyboard can do in a fight. It goes with the modifier of view.Key.
type Key struct {
	Label string
	Name  fyne.KeyName
	More  fyne.KeyModifier
	Press func(*Panel)
}

// Keys lists them, but for the digits of Act.
func Keys() []Key {
	return []Key{
		{"Next turn", fyne.KeyN, 0, (*Panel).nextTurn},
		{"Delay", fyne.KeyN, fyne.KeyModifierShift, func(p *Panel) { p.do(campaign.Delay{}) }},
		{"Pick the next fighter", fyne.KeyDown, 0, func(p *Panel) { p.step(1, false) }},
		{"Pick the one before", fyne.KeyUp, 0, func(p *Panel) { p.step(-1, false) }},
		{"Pick the next as well", fyne.KeyDown, fyne.KeyModifierShift, func(p *Panel) { p.step(1, true) }},
		{"Pick the one before as well", fyne.KeyUp, fyne.KeyModifierShift, func(p *Panel) { p.step(-1, true) }},
		{"Act as the one picked", fyne.KeyA, 0, func(p *Panel) { p.Select(p.cursor) }},
		{"Type damage or healing", fyne.KeyD, 0, func(p *Panel) { p.ui.Focus(p.amount) }},
		{"Give a condition", fyne.KeyC, 0, (*Panel).askCondition},
	}
}

// Act presses the button at that place in the stat block, if there is one.
func (p *Panel) Act(index int) {
	if index < len(p.block.actions.shown) {
		p.block.actions.shown[index].button.Press()
	}
}

// step picks the nearest fighter in a direction who is still in.
func (p *Panel) step(by int, asWell bool) {
	index, count := p.indexOf(p.cursor), len(p.places)
	for range count {
		index = (index + by + 2*count) % count
		next := p.places[index].Fighter
		if p.isOut(next) {
			continue
		}
		p.cursor = next
		p.pick(p.those(func(place fight.Place) bool {
			return place.Fighter == next || (asWell && slices.Contains(p.picked, place.Fighter))
		}))
		p.list.bringIntoView(index)
		return
	}
}
