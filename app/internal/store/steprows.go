package store

import (
	"errors"
	"reflect"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/record"
)

// storedStep is a character's step as a file keeps it. Its state leaves out the long lists, and Rows says how
// they differ from those of its neighbour: the step after it in its list, or for the last the present state.
type storedStep struct {
	record.Step
	Rows *rowChanges `json:"rows,omitempty"`
}

type rowChanges struct {
	Items       []splice[character.Item]      `json:"items,omitempty"`
	Powers      []splice[character.Power]     `json:"powers,omitempty"`
	Skills      []splice[character.Skill]     `json:"skills,omitempty"`
	Conditions  []splice[character.Condition] `json:"conditions,omitempty"`
	TitledNotes []splice[character.Note]      `json:"titled_notes,omitempty"`
	// SameGear stands for the neighbour's lines of gear.
	SameGear bool `json:"same_gear,omitempty"`
}

// splice drops some rows of a list, from an index, and puts others there.
type splice[R any] struct {
	At   int `json:"at"`
	Drop int `json:"drop,omitempty"`
	Put  []R `json:"put,omitempty"`
}

func packSteps(steps []record.Step, present character.Character) []storedStep {
	stored, neighbour := make([]storedStep, len(steps)), &present
	for i, step := range slices.Backward(steps) {
		stored[i].Step = withoutWords(step)
		if step.State == nil {
			continue
		}
		state := *step.State
		if hasRows(state) || hasRows(*neighbour) {
			stored[i].Rows = takeRows(&state, neighbour)
		}
		stored[i].State, neighbour = &state, step.State
	}
	return stored
}

func hasRows(c character.Character) bool {
	return len(c.Items)+len(c.Powers)+len(c.Skills)+len(c.Conditions)+len(c.TitledNotes)+len(c.Gear) > 0
}

// takeRows takes the lists out of a state, and gives them as changes to its neighbour's.
func takeRows(state, neighbour *character.Character) *rowChanges {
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

// splices lead from one list to another.
func splices[R any](from, to []R) (all []splice[R]) {
	same := func(i, j int) bool { return &from[i] == &to[j] || reflect.DeepEqual(&from[i], &to[j]) }
	if len(from) == len(to) {
		for i := range to {
			if !same(i, i) {
				all = append(all, splice[R]{At: i, Drop: 1, Put: to[i : i+1]})
			}
		}
		return all
	}
	shorter, head, tail := min(len(from), len(to)), 0, 0
	for head < shorter && same(head, head) {
		head++
	}
	for head+tail < shorter && same(len(from)-1-tail, len(to)-1-tail) {
		tail++
	}
	return []splice[R]{{At: head, Drop: len(from) - head - tail, Put: to[head : len(to)-tail]}}
}

func unpackSteps(stored []storedStep, present character.Character) (steps []record.Step, _ error) {
	neighbour := &present
	for _, step := range slices.Backward(stored) {
		steps = append(steps, step.Step)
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

func (c rowChanges) putBack(state, neighbour *character.Character) (fits bool) {
	if c.SameGear {
		state.Gear = neighbour.Gear
	}
	return spliceInto(&state.Items, neighbour.Items, c.Items) && spliceInto(&state.Powers, neighbour.Powers, c.Powers) &&
		spliceInto(&state.Skills, neighbour.Skills, c.Skills) && spliceInto(&state.Conditions, neighbour.Conditions, c.Conditions) &&
		spliceInto(&state.TitledNotes, neighbour.TitledNotes, c.TitledNotes)
}

// spliceInto shares a list that has no changes, as the states did before they were saved.
func spliceInto[R any](into *[]R, rows []R, changes []splice[R]) (fits bool) {
	if len(changes) > 0 {
		rows = slices.Clone(rows)
	}
	for _, change := range changes {
		if change.At < 0 || change.Drop < 0 || change.Drop > len(rows)-change.At {
			return false
		}
		rows = slices.Replace(rows, change.At, change.At+change.Drop, change.Put...)
		if len(rows) > character.MaxItems {
			return false
		}
	}
	*into = nil
	if len(rows) > 0 {
		*into = rows
	}
	return true
}
