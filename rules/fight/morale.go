package fight

import "unbowed/rules/bestiary"

// Strain is how badly a fight has gone for the foes. Each step of it calls for one test of morale.
type Strain int

// The strains.
const (
	Unshaken Strain = iota
	FirstFallen
	// HalfFallen is also that of a lone foe at half its hit points.
	HalfFallen
)

// Strain counts the foes that are against the party. Those who fled did not fall.
func (e Encounter) Strain() Strain {
	var count, fallen int
	var last Foe
	for _, place := range e.Order {
		if place.Foe != 0 && place.Hostile() {
			last = e.Foe(place.Foe)
			count++
			if last.Health() == Down {
				fallen++
			}
		}
	}
	switch {
	case count == 1 && 2*last.Left <= last.HitPoints, fallen > 0 && 2*fallen >= count:
		return HalfFallen
	case fallen > 0:
		return FirstFallen
	}
	return Unshaken
}

// Wavering lists the enemies that a test of morale could drive off: neither the fearless nor the helpless.
func (e Encounter) Wavering() (ids []FoeID) {
	for _, place := range e.Order {
		if foe := e.Foe(place.Foe); foe.CanAct() && place.Hostile() && foe.MoraleScore() < bestiary.MaxMorale {
			ids = append(ids, place.Foe)
		}
	}
	return ids
}

// MoraleDue reports that the rules call for a test.
func (e Encounter) MoraleDue() bool { return e.Strain() > e.Tested && len(e.Wavering()) > 0 }
