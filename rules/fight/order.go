package fight

import (
	"cmp"
	"slices"

	"unbowed/rules/internal/rows"
)

// Place is a fighter's place in the order of turns.
type Place struct {
	Fighter
	Initiative int `json:"initiative"`
	// Side is empty for all but an NPC.
	Side Side `json:"side,omitempty"`
}

// Hostile reports one who fights against the party.
func (p Place) Hostile() bool { return p.Foe != 0 || p.Side == Enemy }

// Holds reports a character who has a place in the fight.
func (e Encounter) Holds(id MemberID) bool { return e.PlaceOf(Fighter{Member: id}) >= 0 }

// SideOf is empty for all but an NPC in the fight.
func (e Encounter) SideOf(fighter Fighter) Side {
	if place := e.PlaceOf(fighter); place >= 0 {
		return e.Order[place].Side
	}
	return ""
}

// PlaceOf is where a fighter stands in the order, or −1.
func (e Encounter) PlaceOf(fighter Fighter) int {
	return slices.IndexFunc(e.Order, func(p Place) bool { return p.Fighter == fighter })
}

// Insert puts characters before foes on a tie, and moves nobody else, since some may have delayed.
func (e *Encounter) Insert(place Place) {
	at := slices.IndexFunc(e.Order, func(other Place) bool {
		return cmp.Or(place.Initiative-other.Initiative, int(other.Foe-place.Foe)) > 0
	})
	if at < 0 {
		at = len(e.Order)
	}
	e.Order = slices.Insert(e.Order, at, place)
}

// SetInitiative moves one who has a place. Before anyone has acted, the turn goes to whoever is now first.
func (e *Encounter) SetInitiative(fighter Fighter, initiative int) {
	index := e.PlaceOf(fighter)
	place, opening := e.Order[index], e.Round == 1 && e.Turn == e.Order[0].Fighter
	place.Initiative = initiative
	e.Order = rows.Drop(e.Order, index)
	e.Insert(place)
	if opening {
		e.Turn = e.Order[0].Fighter
	}
}

// DelayPast gives the turn to the fighter at a later place, and puts the one who had it next.
func (e *Encounter) DelayPast(later int) {
	index := e.PlaceOf(e.Turn)
	place, next := e.Order[index], e.Order[later]
	place.Initiative = next.Initiative
	e.Order = slices.Insert(rows.Drop(e.Order, index), later, place)
	e.Turn = next.Fighter
}

// Remove takes a character out of the order, and passes the turn on if it was theirs.
func (e *Encounter) Remove(id MemberID) {
	fighter := Fighter{Member: id}
	place := e.PlaceOf(fighter)
	if e.Turn == fighter {
		e.Turn = e.Order[(place+1)%len(e.Order)].Fighter
	}
	e.Order = rows.Drop(e.Order, place)
	e.DropAim(id)
}
