package format

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// foreign is what a player, another program or a later version added to one
// JSON value of a file. A save puts it back where it was. Nil is nothing.
type foreign struct {
	added []member
	// within is keyed by an object's keys, or by the identities of a list's items.
	within map[string]*foreign
}

type member struct {
	key   string
	value jsontext.Value
}

// membersOf lists an object's members in order, or a list's items under their
// identities. The value has been parsed once already, so it cannot fail.
func membersOf(value jsontext.Value) (all []member) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(value), reading)
	open, _ := decoder.ReadToken()
	isList := open.Kind() == '['
	for decoder.StackDepth() > 0 {
		var m member
		if !isList {
			key, _ := decoder.ReadToken()
			m.key = key.String()
		}
		inner, err := decoder.ReadValue()
		if err != nil {
			break
		}
		m.value = inner.Clone()
		if isList {
			m.key = identity(m.value)
		}
		all = append(all, m)
	}
	return all
}

// identity finds an item of ours again after others have come and gone.
func identity(item jsontext.Value) string {
	members := membersOf(item)
	for _, key := range []string{"n", "id", "name"} {
		if i := indexOf(members, key); i >= 0 {
			return string(members[i].value)
		}
	}
	return string(bytes.Join(bytes.Fields(item), nil))
}

// indexOf ignores letter case, as reading does.
func indexOf(members []member, key string) int {
	return slices.IndexFunc(members, func(m member) bool { return strings.EqualFold(m.key, key) })
}

// foreignIn compares a value as it was read with the same as we would write it.
func foreignIn(read, ours jsontext.Value) *foreign {
	f, known := foreign{within: make(map[string]*foreign)}, membersOf(ours)
	for i, m := range membersOf(read) {
		if read.Kind() == '{' {
			i = indexOf(known, m.key)
		}
		if i < 0 {
			f.added = append(f.added, m)
		} else if i < len(known) {
			if inner := foreignIn(m.value, known[i].value); inner != nil {
				f.within[known[i].key] = inner
			}
		}
	}
	if len(f.added)+len(f.within) == 0 {
		return nil
	}
	return &f
}

// restore gives a file with its foreign parts put back.
func (f *foreign) restore(file []byte) ([]byte, error) {
	if f == nil {
		return file, nil
	}
	var out bytes.Buffer
	err := f.write(jsontext.NewEncoder(&out, writing, indented), file)
	return out.Bytes(), err
}

func (f *foreign) write(out *jsontext.Encoder, value jsontext.Value) error {
	isObject := value.Kind() == '{'
	if f == nil || (!isObject && value.Kind() != '[') {
		return out.WriteValue(value)
	}
	members, begin, end := membersOf(value), jsontext.BeginArray, jsontext.EndArray
	if isObject {
		begin, end = jsontext.BeginObject, jsontext.EndObject
		missing := slices.DeleteFunc(slices.Clone(f.added), func(m member) bool { return indexOf(members, m.key) >= 0 })
		members = append(members, missing...)
	}
	failures := []error{out.WriteToken(begin)}
	for _, m := range members {
		if isObject {
			failures = append(failures, out.WriteToken(jsontext.String(m.key)))
		}
		failures = append(failures, f.within[m.key].write(out, m.value))
	}
	return cmp.Or(append(failures, out.WriteToken(end))...)
}
