package migrate

import (
	"errors"
	"reflect"
	"slices"
	"strings"
)

// Limits that keep a small file from unpacking into a vast one. Format 2 was written with far less.
const (
	maxSteps = 500
	maxRows  = 1000
)

var errBadRows = errors.New("in undo or redo, rows points outside its list or makes it too long")

func stepsOf(file object) []object { return append(objects(file["undo"]), objects(file["redo"])...) }

// statesOf lists the present state, and those of the steps.
func statesOf(file object) []object {
	states := []any{file["state"]}
	for _, step := range stepsOf(file) {
		states = append(states, step["state"])
	}
	return objects(states)
}

// eachStep visits the steps that have a state, each with its neighbour: the next state in its list, or the present one.
func eachStep(file object, visit func(step, state, neighbour object)) {
	for _, list := range []string{"undo", "redo"} {
		neighbour := as[object](file["state"])
		for _, step := range slices.Backward(objects(file[list])) {
			if state, has := step["state"].(object); has {
				visit(step, state, neighbour)
				neighbour = state
			}
		}
	}
}

// unpackSteps makes whole the states of format 2, whose rows say how their long lists differ from their neighbour's.
func unpackSteps(file object) error {
	if len(stepsOf(file)) > maxSteps {
		return errors.New("it has more steps to undo and redo than the limit of 500")
	}
	for _, state := range statesOf(file) {
		lowerKeys(state)
	}
	fits := true
	eachStep(file, func(step, state, neighbour object) {
		rows, packed := step["rows"].(object)
		if !packed {
			return
		}
		delete(step, "rows")
		if as[bool](rows["same_gear"]) {
			state["gear"] = neighbour["gear"]
		}
		for _, key := range []string{"items", "powers", "skills", "conditions", "titled_notes", "prepared", "notes", "stash"} {
			fits = fits && putBack(state, neighbour, key, rows[key])
		}
		encounter := as[object](state["encounter"])
		for _, key := range []string{"foes", "order"} {
			fits = fits && putBack(encounter, as[object](neighbour["encounter"]), key, rows[key])
		}
	})
	if !fits {
		return errBadRows
	}
	return nil
}

func putBack(into, neighbour object, key string, splices any) (fits bool) {
	rows := slices.Clone(as[[]any](neighbour[key]))
	for _, splice := range objects(splices) {
		at, drop := int(as[float64](splice["at"])), int(as[float64](splice["drop"]))
		if at < 0 || drop < 0 || drop > len(rows)-at {
			return false
		}
		rows = slices.Replace(rows, at, at+drop, as[[]any](splice["put"])...)
	}
	if len(rows) > 0 && into != nil {
		into[key] = clone(rows)
	}
	return len(rows) <= maxRows
}

// packSteps leaves out of each step's state the rows that begin and end its neighbour's lists too, as format 3 does.
func packSteps(file object) {
	var cuts []func()
	var pack func(rows, state, neighbour object, path string)
	pack = func(rows, state, neighbour object, path string) {
		for key, value := range state {
			pack(rows, as[object](value), as[object](neighbour[key]), path+key+".")
			ours, theirs := as[[]any](value), as[[]any](neighbour[key])
			head, tail := commonEnds(ours, theirs)
			if head+tail > 0 && len(ours) <= maxRows && slices.Contains(longLists, path+key) {
				rows[path+key] = []any{object{"at": head, "drop": len(theirs) - head - tail, "put": len(ours) - head - tail}}
				cuts = append(cuts, func() { state[key] = ours[head : len(ours)-tail] })
			}
		}
	}
	eachStep(file, func(step, state, neighbour object) {
		rows := object{}
		pack(rows, state, neighbour, "")
		step["rows"] = rows
	})
	// Each state had to stay whole for as long as it was a neighbour.
	for _, cut := range cuts {
		cut()
	}
}

// longLists are those that would make an upgraded file many times its size if every state held them.
var longLists = []string{"items", "powers", "skills", "conditions", "titled_notes", "prepared", "notes", "stash", "encounter.foes"}

func commonEnds(a, b []any) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && reflect.DeepEqual(a[head], b[head]) {
		head++
	}
	for head+tail < shorter && reflect.DeepEqual(a[len(a)-1-tail], b[len(b)-1-tail]) {
		tail++
	}
	return head, tail
}

// lowerKeys lets an upgrade find a list whose key was typed in another case. An unknown key stays as it is.
func lowerKeys(state object) {
	known := slices.Concat(longLists, []string{"gear", "weapons", "pinned", "forgone", "deferred", "bestiary"})
	for key, value := range state {
		if lower := strings.ToLower(key); lower != key && slices.Contains(known, lower) {
			state[lower] = value
			delete(state, key)
		}
	}
}
