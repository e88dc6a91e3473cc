package store

import (
	"errors"
	"slices"

	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/record"
)

type campaignStep = record.StepOf[campaign.State]

// storedMove is a campaign's step as a file keeps it. As in a storedStep, its long lists are changes to its neighbour's.
type storedMove struct {
	campaignStep
	Rows *listChanges `json:"rows,omitempty"`
}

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

func packMoves(steps []campaignStep, present campaign.State) []storedMove {
	stored, neighbour := make([]storedMove, len(steps)), &present
	for i, step := range slices.Backward(steps) {
		stored[i].campaignStep = withoutWords(step)
		if step.State == nil {
			continue
		}
		state := *step.State
		if hasLists(&state) || hasLists(neighbour) {
			stored[i].Rows = takeLists(&state, neighbour)
		}
		stored[i].State, neighbour = &state, step.State
	}
	return stored
}

func takeLists(state, neighbour *campaign.State) *listChanges {
	changes := &listChanges{
		Foes: splices(neighbour.Encounter.Foes, state.Encounter.Foes), Order: splices(neighbour.Encounter.Order, state.Encounter.Order),
		Prepared: splices(neighbour.Prepared, state.Prepared), Notes: splices(neighbour.Notes, state.Notes), Stash: splices(neighbour.Stash, state.Stash),
	}
	state.Encounter.Foes, state.Encounter.Order, state.Prepared, state.Notes, state.Stash = nil, nil, nil, nil, nil
	return changes
}

func unpackMoves(stored []storedMove, present campaign.State) (steps []campaignStep, _ error) {
	neighbour := &present
	for _, step := range slices.Backward(stored) {
		steps = append(steps, step.campaignStep)
		if step.State == nil {
			continue
		}
		if step.Rows != nil && !step.Rows.putBack(step.State, neighbour) {
			return nil, errors.New("in undo or redo, rows points outside its list or makes it too long")
		}
		neighbour = step.State
	}
	slices.Reverse(steps)
	return steps, nil
}

func (c listChanges) putBack(state, neighbour *campaign.State) (fits bool) {
	return spliceInto(&state.Encounter.Foes, neighbour.Encounter.Foes, c.Foes) && spliceInto(&state.Encounter.Order, neighbour.Encounter.Order, c.Order) &&
		spliceInto(&state.Prepared, neighbour.Prepared, c.Prepared) && spliceInto(&state.Notes, neighbour.Notes, c.Notes) &&
		spliceInto(&state.Stash, neighbour.Stash, c.Stash)
}
