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
	tale := t.tale()
	lastKey := func(offer *Offer) int { return slices.Index(tale.Keys, offer.Name) + 1 }
	give := func(offer *Offer, keys ...int) {
		for _, key := range keys {
			taken := slices.ContainsFunc(offers, func(other Offer) bool { return other.Key == key })
			pressedForAnother := key == tale.Pressed && key != lastKey(offer)
			if offer.Key == 0 && key <= mostOffers && !taken && (!offer.grave || !pressedForAnother) {
				offer.Key = key
			}
		}
	}
	for i := range offers {
		give(&offers[i], lastKey(&offers[i]))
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

// rememberKeys keeps those of the place through a second try, but for the one that is pressed.
func (t *table) rememberKeys(offers []Offer, pressed int) {
	tale, keys := t.tale(), make([]string, mostOffers)
	if tale.Check.Move != "" {
		copy(keys, tale.Keys)
		keys[pressed-1] = ""
	} else {
		for _, offer := range offers {
			keys[offer.Key-1] = offer.Name
		}
	}
	tale.Keys, tale.Pressed = keys, pressed
}
