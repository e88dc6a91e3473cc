package format

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"unbowed/rules/record"
)

// packedStep is a step as a file keeps it. A list that Rows names is made from the same list of the step's
// neighbour, which is the next step's state or for the last the present one. The state holds only the new rows.
type packedStep[S any] struct {
	record.StepOf[S]
	Rows map[string][]splice `json:"rows,omitempty"`
}

// splice drops some rows of a list, from an index, and puts there the next so many of the state's.
type splice struct {
	At   int `json:"at"`
	Drop int `json:"drop,omitempty"`
	Put  int `json:"put,omitempty"`
}

// maxRows keeps a small file from unpacking into a vast one.
const maxRows = 1000

var errBadRows = errors.New("in undo or redo, rows points outside its list or makes it too long")

// listsIn finds every list in a state, by its path in the file, so that a new one needs nothing here.
func listsIn(state reflect.Type, path string, index []int) map[string][]int {
	lists := map[string][]int{}
	for _, field := range reflect.VisibleFields(state) {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch at := slices.Concat(index, field.Index); {
		case key == "" || key == "-":
		case field.Type.Kind() == reflect.Slice:
			lists[path+key] = at
		case field.Type.Kind() == reflect.Struct:
			maps.Copy(lists, listsIn(field.Type, path+key+".", at))
		}
	}
	return lists
}

func listAt[S any](state *S, index []int) reflect.Value {
	return reflect.ValueOf(state).Elem().FieldByIndex(index)
}

func packStep[S any](step record.StepOf[S], neighbour *S, lists map[string][]int, named func(S) S) packedStep[S] {
	step.Restore = slices.Clone(step.Restore)
	for place := range step.Restore {
		dropDetail(&step.Restore[place])
	}
	packed := packedStep[S]{step, map[string][]splice{}}
	if step.State == nil {
		return packed
	}
	packed.State = new(named(*step.State))
	for path, index := range lists {
		list := listAt(packed.State, index)
		if splices, put := diff(listAt(neighbour, index), list); put.Len() < list.Len() && list.Len() <= maxRows {
			packed.Rows[path] = splices
			list.Set(put)
		}
	}
	return packed
}

// diff gives the splices that lead from one list to another, and the rows that they put.
func diff(from, to reflect.Value) (splices []splice, put reflect.Value) {
	same := func(i, j int) bool {
		return reflect.DeepEqual(from.Index(i).Addr().Interface(), to.Index(j).Addr().Interface())
	}
	splices, put = []splice{}, reflect.Zero(to.Type())
	if from.Len() == to.Len() {
		for i := 0; i < to.Len() && from.Pointer() != to.Pointer(); i++ {
			if !same(i, i) {
				splices, put = append(splices, splice{At: i, Drop: 1, Put: 1}), reflect.Append(put, to.Index(i))
			}
		}
		return splices, put
	}
	shorter, head, tail := min(from.Len(), to.Len()), 0, 0
	for head < shorter && same(head, head) {
		head++
	}
	for head+tail < shorter && same(from.Len()-1-tail, to.Len()-1-tail) {
		tail++
	}
	put = to.Slice(head, to.Len()-tail)
	return []splice{{At: head, Drop: from.Len() - head - tail, Put: put.Len()}}, put
}

func unpackSteps[S any](packed []packedStep[S], present S) (steps []record.StepOf[S], _ error) {
	lists, neighbour := listsIn(reflect.TypeFor[S](), "", nil), &present
	for _, step := range slices.Backward(packed) {
		steps = append(steps, step.StepOf)
		if step.State == nil {
			continue
		}
		for path, splices := range step.Rows {
			index, known := lists[path]
			if known && !patch(listAt(step.State, index), listAt(neighbour, index), splices) {
				return nil, errBadRows
			}
		}
		neighbour = step.State
	}
	slices.Reverse(steps)
	return steps, nil
}

// patch makes a list whole. One with no changes is shared, as it was before it was saved.
func patch(list, rows reflect.Value, splices []splice) (fits bool) {
	put, copied := list, false
	for _, s := range splices {
		if min(s.At, s.Drop, s.Put) < 0 || s.Drop > rows.Len()-s.At || s.Put > put.Len() || rows.Len()-s.Drop+s.Put > maxRows {
			return false
		}
		if s.Drop+s.Put > 0 && (!copied || s.Drop != s.Put) {
			resized := reflect.MakeSlice(rows.Type(), rows.Len()-s.Drop+s.Put, rows.Len()-s.Drop+s.Put)
			reflect.Copy(resized, rows.Slice(0, s.At))
			reflect.Copy(resized.Slice(s.At+s.Put, resized.Len()), rows.Slice(s.At+s.Drop, rows.Len()))
			rows, copied = resized, true
		}
		reflect.Copy(rows.Slice(s.At, s.At+s.Put), put)
		put = put.Slice(s.Put, put.Len())
	}
	list.SetZero()
	if rows.Len() > 0 {
		list.Set(rows)
	}
	return true
}
