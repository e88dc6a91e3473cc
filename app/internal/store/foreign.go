package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"unbowed/rules/character"
)

// fields is a JSON object with its values left unread.
type fields map[string]json.RawMessage

// foreign is what a player or another program added to a file. A save keeps it.
type foreign struct{ sections, state fields }

// zeroIsPlausible lists the fields whose absence no range check would notice.
var zeroIsPlausible = []string{"hit_points", "spirit_points", "empathy"}

func readForeign(data []byte) (kept foreign, err error) {
	if err := unmarshal(data, &kept.sections); err != nil {
		return kept, err
	}
	if kept.sections["state"] == nil {
		return kept, errors.New("its field state is missing")
	}
	if err := unmarshal(kept.sections["state"], &kept.state); err != nil {
		return kept, err
	}
	for _, key := range zeroIsPlausible {
		if value := kept.state[key]; value == nil || string(value) == "null" {
			return kept, fmt.Errorf("its field state.%s is missing", key)
		}
	}
	return foreign{unknownTo[file[any]](kept.sections), unknownTo[character.Character](kept.state)}, nil
}

// unknownTo drops the keys that a struct reads, which is in any letter case.
func unknownTo[T any](all fields) fields {
	for field := range reflect.TypeFor[T]().Fields() {
		known, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		maps.DeleteFunc(all, func(key string, _ json.RawMessage) bool { return strings.EqualFold(key, known) })
	}
	if len(all) == 0 {
		return nil
	}
	return all
}

// write continues an open object.
func (f fields) write(out *bytes.Buffer, lead string) {
	for _, key := range slices.Sorted(maps.Keys(f)) {
		// A string always encodes.
		quoted, _ := json.Marshal(key)
		fmt.Fprintf(out, "%s%s: %s", lead, quoted, f[key])
	}
}

// wholeState is a character with the foreign fields that it was read with.
type wholeState struct {
	known   character.Character
	foreign fields
}

func (s wholeState) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(s.known); err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("}\n"))
	s.foreign.write(&out, ",")
	return append(out.Bytes(), '}'), nil
}
