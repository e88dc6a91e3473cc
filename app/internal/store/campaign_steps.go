package store

import (
	"unbowed/rules/campaign"
	"unbowed/rules/character"
)

// storedMove is a campaign's step as a file keeps it.
type storedMove = packedStep[campaign.State, listChanges]

type listChanges struct {
	Foes     []splice[campaign.Foe]      `json:"foes,omitempty"`
	Order    []splice[campaign.Place]    `json:"order,omitempty"`
	Prepared []splice[campaign.Prepared] `json:"prepared,omitempty"`
	Notes    []splice[campaign.Note]     `json:"notes,omitempty"`
	Stash    []splice[character.Item]    `json:"stash,omitempty"`
}

func hasLists(s *campaign.State) bool {
	return len(s.Encounter.Order)+len(s.Prepared)+len(s.Notes)+len(s.Stash) > 0
}

func takeLists(state, neighbour *campaign.State) *listChanges {
	if !hasLists(state) && !hasLists(neighbour) {
		return nil
	}
	changes := &listChanges{
		Foes: splices(neighbour.Encounter.Foes, state.Encounter.Foes), Order: splices(neighbour.Encounter.Order, state.Encounter.Order),
		Prepared: splices(neighbour.Prepared, state.Prepared), Notes: splices(neighbour.Notes, state.Notes), Stash: splices(neighbour.Stash, state.Stash),
	}
	state.Encounter.Foes, state.Encounter.Order, state.Prepared, state.Notes, state.Stash = nil, nil, nil, nil, nil
	return changes
}

func (c listChanges) putBack(state, neighbour *campaign.State) (fits bool) {
	return spliceInto(&state.Encounter.Foes, neighbour.Encounter.Foes, c.Foes) && spliceInto(&state.Encounter.Order, neighbour.Encounter.Order, c.Order) &&
		spliceInto(&state.Prepared, neighbour.Prepared, c.Prepared) && spliceInto(&state.Notes, neighbour.Notes, c.Notes) &&
		spliceInto(&state.Stash, neighbour.Stash, c.Stash)
}
