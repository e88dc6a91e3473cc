package campaign

import (
	"unbowed/rules/ruleset"
	"unbowed/rules/solo"
)

// fightOffers are the moves while a fight runs, or the hero is down or dead.
func (t *table) fightOffers() []Offer {
	if !t.Encounter.Running() {
		return nil
	}
	return []Offer{{Name: "Next turn", move: NextTurn{}}, {Name: "End the fight", move: EndEncounter{}}}
}

// resolveInFight tells what came of fleeing or of a parley.
func (t *table) resolveInFight(_ ruleset.MoveID, outcome solo.Outcome) error {
	if outcome == solo.Setback {
		return NextTurn{}.make(t)
	}
	return EndEncounter{}.make(t)
}
