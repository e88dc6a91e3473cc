package fightview

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/rules/campaign"
	"unbowed/rules/fight"
)

const pickFirst = "Pick someone in the list first."

func (p *Panel) pick(picked fight.Picked) {
	p.picked = picked
	p.show()
}

func (p *Panel) pickedAlone(fighter fight.Fighter) bool {
	return slices.Equal(p.picked, fight.Picked{fighter})
}

func (p *Panel) pickAlone(fighter fight.Fighter) {
	p.cursor = fighter
	p.pick(p.fightersWhere(func(place fight.Place) bool { return place.Fighter == fighter }))
	p.bar.readyForCall()
}

// toggle adds a fighter to the picks, or takes one out.
func (p *Panel) toggle(fighter fight.Fighter) {
	switch {
	case !p.lookedAt():
	case p.opposesTurn(fighter):
		// Both are targets, so the stat block goes back to whoever is to act on them.
		p.actor = p.fight().Turn
	default:
		// The one in the stat block is to act out of turn, and is no target.
		p.picked = nil
	}
	p.cursor = fighter
	p.pick(p.fightersWhere(func(place fight.Place) bool {
		return slices.Contains(p.picked, place.Fighter) != (place.Fighter == fighter)
	}))
}

// pressName shows a fighter's stat block, and picks one who is on the other side from whoever's turn it is.
// On a foe's turn it takes a second press to put that foe's block away, since its attacks are there.
func (p *Panel) pressName(fighter fight.Fighter) {
	target := p.opposesTurn(fighter)
	if !target || p.pickedAlone(fighter) || p.fight().Turn.Foe == 0 {
		p.Select(fighter)
	}
	if target {
		p.pickAlone(fighter)
	}
}

// lookedAt reports an actor who is picked only because their name was pressed.
func (p *Panel) lookedAt() bool { return p.pickedAlone(p.actor) && p.opposesTurn(p.actor) }

func (p *Panel) opposesTurn(fighter fight.Fighter) bool {
	turn, index := p.indexOf(p.fight().Turn), p.indexOf(fighter)
	return turn >= 0 && index >= 0 && p.places[turn].Hostile() != p.places[index].Hostile()
}

func (p *Panel) pickMenu() []*fyne.MenuItem {
	picks := func(label string, wanted func(fight.Place) bool) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { p.pick(p.fightersWhere(wanted)) })
	}
	var foes []fight.FoeID
	for _, id := range p.picked.Targets().Foes {
		foes = append(foes, fight.FoeID(id))
	}
	return []*fyne.MenuItem{
		picks("Pick every foe", fight.Place.Hostile), picks("Pick the party", func(place fight.Place) bool { return !place.Hostile() }),
		picks("Pick nobody", func(fight.Place) bool { return false }), fyne.NewMenuItemSeparator(),
		p.item("Hide them from the players", campaign.Hide{Foes: foes, Hidden: true}), p.item("Show them to the players", campaign.Hide{Foes: foes}),
	}
}
