package store

import (
	"unbowed/rules/character"
)

// storedStep is a character's step as a file keeps it.
type storedStep = packedStep[character.Character, rowChanges]

type rowChanges struct {
	Items       []splice[character.Item]      `json:"items,omitempty"`
	Powers      []splice[character.Power]     `json:"powers,omitempty"`
	Skills      []splice[character.Skill]     `json:"skills,omitempty"`
	Conditions  []splice[character.Condition] `json:"conditions,omitempty"`
	TitledNotes []splice[character.Note]      `json:"titled_notes,omitempty"`
	// SameGear stands for the neighbour's lines of gear.
	SameGear bool `json:"same_gear,omitempty"`
}

func hasRows(c character.Character) bool {
	return len(c.Items)+len(c.Powers)+len(c.Skills)+len(c.Conditions)+len(c.TitledNotes)+len(c.Gear) > 0
}

// takeRows takes the lists out of a state, and gives them as changes to its neighbour's.
func takeRows(state, neighbour *character.Character) *rowChanges {
	if !hasRows(*state) && !hasRows(*neighbour) {
		return nil
	}
	changes := &rowChanges{
		Items: splices(neighbour.Items, state.Items), Powers: splices(neighbour.Powers, state.Powers),
		Skills: splices(neighbour.Skills, state.Skills), Conditions: splices(neighbour.Conditions, state.Conditions),
		TitledNotes: splices(neighbour.TitledNotes, state.TitledNotes), SameGear: state.Gear != "" && state.Gear == neighbour.Gear,
	}
	state.Items, state.Powers, state.Skills, state.Conditions, state.TitledNotes = nil, nil, nil, nil, nil
	if changes.SameGear {
		state.Gear = ""
	}
	return changes
}

func (c rowChanges) putBack(state, neighbour *character.Character) (fits bool) {
	if c.SameGear {
		state.Gear = neighbour.Gear
	}
	return spliceInto(&state.Items, neighbour.Items, c.Items) && spliceInto(&state.Powers, neighbour.Powers, c.Powers) &&
		spliceInto(&state.Skills, neighbour.Skills, c.Skills) && spliceInto(&state.Conditions, neighbour.Conditions, c.Conditions) &&
		spliceInto(&state.TitledNotes, neighbour.TitledNotes, c.TitledNotes)
}
