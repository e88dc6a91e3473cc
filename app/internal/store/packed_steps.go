package store

import (
	"errors"
	"reflect"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/record"
)

// packedStep is a step as a file keeps it. Its state leaves out the long lists, and Rows says how they differ
// from those of its neighbour: the step after it in its list, or for the last the present state.
type packedStep[S any, C changesOf[S]] struct {
	record.StepOf[S]
	Rows *C `json:"rows,omitempty"`
}

// changesOf lead from the lists of a neighbour to those of a state.
type changesOf[S any] interface {
	putBack(state, neighbour *S) (fits bool)
}

func packSteps[S any, C changesOf[S]](steps []record.StepOf[S], present S, take func(state, neighbour *S) *C) []packedStep[S, C] {
	stored, neighbour := make([]packedStep[S, C], len(steps)), &present
	for i, step := range slices.Backward(steps) {
		stored[i].StepOf = withoutWords(step)
		if step.State == nil {
			continue
		}
		state := *step.State
		stored[i].Rows = take(&state, neighbour)
		stored[i].State, neighbour = &state, step.State
	}
	return stored
}

func unpackSteps[S any, C changesOf[S]](stored []packedStep[S, C], present S) (steps []record.StepOf[S], _ error) {
	neighbour := &present
	for _, step := range slices.Backward(stored) {
		steps = append(steps, step.StepOf)
		if step.State == nil {
			continue
		}
		if step.Rows != nil && !(*step.Rows).putBack(step.State, neighbour) {
			return nil, errors.New("in undo or redo, rows points outside its list or makes it too long")
		}
		neighbour = step.State
	}
	slices.Reverse(steps)
	return steps, nil
}

// splice drops some rows of a list, from an index, and puts others there.
type splice[R any] struct {
	At   int `json:"at"`
	Drop int `json:"drop,omitempty"`
	Put  []R `json:"put,omitempty"`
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
