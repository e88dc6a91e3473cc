package campaign

import (
	"slices"

	"unbowed/rules/ruleset"
)

// mostOffers is how many moves are on offer at once.
const mostOffers = 4

// The way on and the way back are always on offer, on the same keys in every place.
const onwardKey, backKey = 1, mostOffers

var fixedKeys = map[ruleset.MoveID]int{
	ruleset.SetOut: onwardKey, ruleset.PressOn: onwardKey, ruleset.GoDeeper: onwardKey, ruleset.Feat: onwardKey, ruleset.LastChance: onwardKey,
	ruleset.TurnBack: backKey, ruleset.Leave: backKey, ruleset.Run: backKey, ruleset.Flee: backKey,
}

// usualKeys are taken if they are free.
var usualKeys = map[ruleset.MoveID]int{
	ruleset.AskAround: 2, ruleset.Forage: 2, ruleset.Search: 2,
	ruleset.Rest: 3, ruleset.Camp: 3, ruleset.CatchBreath: 3, ruleset.Parley: 3,
}

// keyed gives the first few offers their keys. A move keeps the key that it had at the last press, and a grave one
// goes without sooner than take the key that was pressed.
func (t *table) keyed(offers []Offer) []Offer {
	for i := len(offers) - 1; i >= 0 && len(offers) > mostOffers; i-- {
		if offers[i].Key == 0 {
			offers = slices.Delete(offers, i, i+1)
		}
	}
	give := func(offer *Offer, keys ...int) {
		for _, key := range keys {
			taken := slices.ContainsFunc(offers, func(other Offer) bool { return other.Key == key })
			if offer.Key == 0 && key <= mostOffers && !taken && (!offer.grave || key != t.tale().Pressed) {
				offer.Key = key
			}
		}
	}
	for i := range offers {
		give(&offers[i], slices.Index(t.tale().Keys, offers[i].Name)+1)
	}
	for i := range offers {
		if give(&offers[i], usualKeys[offers[i].ID]); offers[i].grave {
			give(&offers[i], 4, 3, 2)
		}
	}
	for i := range offers {
		if !offers[i].grave {
			give(&offers[i], 1, 2, 3, 4)
		}
	}
	return slices.DeleteFunc(offers, func(offer Offer) bool { return offer.Key == 0 })
}

// rememberKeys passes over the offers of a second try, after which those of the place come back.
func (t *table) rememberKeys(offers []Offer, pressed int) {
	tale := t.tale()
	if tale.Pressed = pressed; tale.Check.Move != "" {
		return
	}
	tale.Keys = make([]string, mostOffers)
	for _, offer := range offers {
		tale.Keys[offer.Key-1] = offer.Name
	}
}
