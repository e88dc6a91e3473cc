package fightview

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/fight"
	"unbowed/rules/roll"
	"unbowed/rules/words"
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
		{"Act as the one picked", fyne.KeyA, 0, (*Panel).actAsPicked},
		{"Type a called attack", fyne.KeyH, 0, func(p *Panel) { p.ui.Focus(p.bar.toHit) }},
		{"Type damage or healing", damageKey(), 0, func(p *Panel) { p.ui.Focus(p.bar.amount) }},
		{"Give a condition", fyne.KeyC, 0, func(p *Panel) { p.bar.askCondition() }},
	}
}

// damageKey is W, for wound, on a Mac, which looks a word up with D.
func damageKey() fyne.KeyName {
	if view.IsMac() {
		return fyne.KeyW
	}
	return fyne.KeyD
}

func (p *Panel) actAsPicked() {
	p.picked, p.bar.named = nil, p.cursor.Member
	p.Select(p.cursor)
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
		p.pick(p.fightersWhere(func(place fight.Place) bool {
			return place.Fighter == next || (asWell && slices.Contains(p.picked, place.Fighter))
		}))
		p.list.bringIntoView(next)
		p.bar.readyForCall()
		return
	}
}

// Save has those picked roll the save at that place in the rules, if there is one.
func (p *Panel) Save(index int) {
	switch saves := p.campaign.UsableRules().Saves; {
	case len(p.picked) == 0:
		p.ui.Tell(pickFirst)
	case index < len(saves):
		p.do(campaign.CallSave{Picked: p.picked, Save: roll.Save(saves[index].ID)})
	}
}

// Findable is what the one who is acting can do, for a search to offer.
func (p *Panel) Findable() (rows []view.Findable) {
	if p.block.whole.Visible() && p.actingCharacter() != nil {
		rows = p.block.hero.Rolls()
		for i := range rows {
			rows[i].Count = words.Shorten(p.nameOf(p.actor), 24)
		}
	}
	return append(rows, p.ui.Buttons(p.Block)...)
}
