package campaign

import (
	"cmp"
	"math"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// fightOffers are the moves while a fight runs, or the hero is down or dead.
func (t *table) fightOffers() []Offer {
	if !t.Encounter.Running() {
		return nil
	}
	return []Offer{{Name: "Next turn", move: NextTurn{}}, {Name: "End the fight", move: EndEncounter{}}}
}

// resolveInFight tells what came of fleeing or of a parley.
func (t *table) resolveInFight(_ ruleset.MoveID, outcome lore.Outcome) error {
	if outcome == lore.Setback {
		return NextTurn{}.make(t)
	}
	return EndEncounter{}.make(t)
}

func (t *table) remedyOffer() []Offer { return nil }

// bandFor is one foe of some kinds, or of ours, who comes nearest to costing a percentage of the hero's points.
func (t *table) bandFor(kinds bestiary.Bestiary, percent int) bestiary.Band {
	if len(kinds) == 0 {
		kinds = bestiary.Ours()
	}
	miss := func(kind bestiary.Kind) float64 {
		return math.Abs(float64(fight.DifficultyOf(bestiary.Band{{Kind: kind, Count: 1}}, []sheet.Sheet{t.sheet(t.hero())}))*kit.Percentile - float64(percent))
	}
	return bestiary.Band{{Kind: slices.MinFunc(kinds, func(a, b bestiary.Kind) int { return cmp.Compare(miss(a), miss(b)) }), Count: 1}}
}
