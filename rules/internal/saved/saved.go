// Package saved keeps a step that cannot be taken yet as data, so that it survives a restart.
package saved

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"

	"unbowed/rules/words"
)

// Step is an action or a move with its inputs.
type Step struct {
	Kind   string `json:"kind"`
	Inputs Inputs `json:"inputs"`
}

// Inputs is compact JSON, so that a step equals itself however its file was indented.
type Inputs string

// MarshalJSON writes the inputs as they are.
func (in Inputs) MarshalJSON() ([]byte, error) { return []byte(cmp.Or(in, "null")), nil }

// UnmarshalJSON drops the spaces.
func (in *Inputs) UnmarshalJSON(data []byte) error {
	var compact bytes.Buffer
	err := json.Compact(&compact, data)
	*in = Inputs(compact.String())
	return err
}

// Kinds holds an empty value of each type that can be saved, under the name that files know it by.
type Kinds[T any] map[string]T

// Save turns a value into data.
func (kinds Kinds[T]) Save(value T) (Step, error) {
	for name, kind := range kinds {
		if reflect.TypeOf(kind) == reflect.TypeOf(value) {
			inputs, err := json.Marshal(value)
			return Step{name, Inputs(inputs)}, err
		}
	}
	return Step{}, fmt.Errorf("a step of the kind %T cannot wait", value)
}

// Load turns data back into a value.
func (kinds Kinds[T]) Load(step Step) (value T, _ error) {
	kind, known := kinds[step.Kind]
	if !known {
		return value, fmt.Errorf("there is no kind of step %s", words.Quote(step.Kind))
	}
	filled := reflect.New(reflect.TypeOf(kind))
	err := json.Unmarshal([]byte(step.Inputs), filled.Interface())
	return filled.Elem().Interface().(T), err
}
