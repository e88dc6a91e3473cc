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
	// Turned marks one who fights against the side that they came with.
	Turned bool `json:"turned,omitempty"`
	// Moved marks one whose new initiative gives them another place from the next round.
	Moved bool `json:"moved,omitempty"`
}

// Hostile reports one who fights against the party.
func (p Place) Hostile() bool { return p.cameAsEnemy() != p.Turned }

func (p Place) cameAsEnemy() bool { return p.Foe != 0 || p.Side == Enemy }

// Hostile reports a fighter who has a place, and fights against the party.
func (e Encounter) Hostile(fighter Fighter) bool {
	place := e.PlaceOf(fighter)
	return place >= 0 && e.Order[place].Hostile()
}

// HasActed reports a fighter whose turn in this round is under way or past.
func (e Encounter) HasActed(fighter Fighter) bool {
	place := e.PlaceOf(fighter)
	return place >= 0 && place <= e.PlaceOf(e.Turn)
}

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
func (e *Encounter) Insert(place Place) { e.Order = slices.Insert(e.Order, e.placeFor(place), place) }

func (e Encounter) placeFor(place Place) int {
	at := slices.IndexFunc(e.Order, func(other Place) bool {
		return !other.Moved && cmp.Or(place.Initiative-other.Initiative, int(other.Foe-place.Foe)) > 0
	})
	if at < 0 {
		return len(e.Order)
	}
	return at
}

// SetInitiative moves one who has a place, so that everyone still acts once in this round.
// Before anyone has acted, the turn goes to whoever is now first.
func (e *Encounter) SetInitiative(fighter Fighter, initiative int) {
	index, turn := e.PlaceOf(fighter), e.PlaceOf(e.Turn)
	place, opening := e.Order[index], e.Round == 1 && turn == 0 && !e.Underway
	place.Initiative = initiative
	e.Order = rows.Drop(e.Order, index)
	at := e.placeFor(place)
	place.Moved = !opening && min(index, at) <= turn
	if place.Moved {
		// One who has acted stays. One who has not, and is now quicker than the turn, goes next.
		at = min(index, turn+1)
	}
	e.Order = slices.Insert(e.Order, at, place)
	if opening {
		e.Turn = e.Order[0].Fighter
	}
}

// Reorder gives those whose initiative has changed their places, between two rounds.
func (e *Encounter) Reorder() {
	for _, place := range slices.Clone(e.Order) {
		if place.Moved {
			place.Moved = false
			e.Order = rows.Drop(e.Order, e.PlaceOf(place.Fighter))
			e.Insert(place)
		}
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

// Remove takes a fighter out of the order. If the turn was theirs, it falls back to the one before, to be passed on from there.
func (e *Encounter) Remove(fighter Fighter) {
	place := e.PlaceOf(fighter)
	e.Order = rows.Drop(e.Order, place)
	if e.Turn == fighter {
		e.Turn, e.Vacated = e.Order[max(0, place-1)].Fighter, place > 0
	}
	e.DropAim(fighter.Member)
}
