package campaign

import (
	"cmp"
	"slices"

	"unbowed/rules/ruleset"
)

// mostOffers is how many moves are on offer at once.
const mostOffers = 4

// The way on and the way back are always on offer, on the same tiles in every place.
const onwardTile, backTile = 1, mostOffers

var fixedTiles = map[ruleset.MoveID]int{
	ruleset.SetOut: onwardTile, ruleset.PressOn: onwardTile, ruleset.GoDeeper: onwardTile, ruleset.Feat: onwardTile, ruleset.LastChance: onwardTile,
	ruleset.TurnBack: backTile, ruleset.Leave: backTile, ruleset.Run: backTile, ruleset.Flee: backTile,
}

// usualTiles are those of the moves that may be crowded out. No two of one place share a tile.
var usualTiles = map[ruleset.MoveID]int{
	ruleset.SlipPast:  onwardTile,
	ruleset.AskAround: 2, ruleset.Forage: 2, ruleset.Search: 2, ruleset.Fight: 2,
	ruleset.Rest: 3, ruleset.Camp: 3, ruleset.CatchBreath: 3, ruleset.Talk: 3, ruleset.Parley: 3,
	ruleset.Trade: backTile,
}

// ownKeys are for the moves that come and go on whichever tile is free, so that no habit spends or stakes anything.
// Any other move has its tile's number.
var ownKeys = map[ruleset.MoveID]int{
	RemedyOffer: 5, ruleset.HireHelp: 6, ruleset.Help: 6, ruleset.AskAlong: 6, ruleset.Climax: 7, ruleset.GiveUp: 8, TakeFind: 9,
}

// keyed gives the first few offers their tiles and keys. A move with no usual tile keeps the one that it had at the
// last press, and a grave one goes without sooner than take the tile that was pressed.
func (t *table) keyed(offers []Offer) []Offer {
	for i := len(offers) - 1; i >= 0 && len(offers) > mostOffers; i-- {
		if offers[i].Tile == 0 {
			offers = slices.Delete(offers, i, i+1)
		}
	}
	tale := t.tale()
	lastTile := func(offer *Offer) int { return slices.Index(tale.Keys, offer.Name) + 1 }
	give := func(offer *Offer, tiles ...int) {
		for _, tile := range tiles {
			taken := slices.ContainsFunc(offers, func(other Offer) bool { return other.Tile == tile })
			pressedForAnother := tile == tale.Pressed && tile != lastTile(offer)
			if offer.Tile == 0 && tile <= mostOffers && !taken && (!offer.grave || !pressedForAnother) {
				offer.Tile = tile
			}
		}
	}
	for i := range offers {
		give(&offers[i], usualTiles[offers[i].ID])
	}
	for i := range offers {
		give(&offers[i], lastTile(&offers[i]))
	}
	for i := range offers {
		if offers[i].grave {
			give(&offers[i], 4, 3, 2)
		}
	}
	for i := range offers {
		if !offers[i].grave {
			give(&offers[i], 1, 2, 3, 4)
		}
		offers[i].Key = cmp.Or(ownKeys[offers[i].ID], offers[i].Tile)
	}
	return slices.DeleteFunc(offers, func(offer Offer) bool { return offer.Tile == 0 })
}

// rememberTiles keeps those of the place through a second try, but for the one that is pressed.
func (t *table) rememberTiles(offers []Offer, pressed int) {
	tale, names := t.tale(), make([]string, mostOffers)
	if tale.Check.Move != "" {
		copy(names, tale.Keys)
		names[pressed-1] = ""
	} else {
		for _, offer := range offers {
			names[offer.Tile-1] = offer.Name
		}
	}
	tale.Keys, tale.Pressed = names, pressed
}
