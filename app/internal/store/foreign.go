package store

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// foreign is what a player, another program or a later version added to one
// JSON value of a file. A save puts it back where it was. Nil is nothing.
type foreign struct {
	added []pair
	// within is keyed by an object's keys, or by the identities of a list's items.
	within map[string]*foreign
}

type pair struct {
	key   string
	value json.RawMessage
}

// pairs lists an object's members in order, or a list's items under their
// identities. The data has been parsed once already, so it cannot fail.
func pairs(data []byte) (all []pair, isList bool) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	open, _ := decoder.Token()
	isList = open == json.Delim('[')
	for (isList || open == json.Delim('{')) && decoder.More() {
		var p pair
		if !isList {
			key, _ := decoder.Token()
			p.key, _ = key.(string)
		}
		if decoder.Decode(&p.value) != nil {
			break
		}
		if isList {
			p.key = identity(p.value)
		}
		all = append(all, p)
	}
	return all, isList
}

// identity finds an item again after others have come and gone.
func identity(item json.RawMessage) string {
	members, _ := pairs(item)
	for _, key := range []string{"n", "id", "name"} {
		if i := indexOf(members, key); i >= 0 {
			return string(members[i].value)
		}
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, item)
	return compact.String()
}

// indexOf ignores letter case, as package json does.
func indexOf(members []pair, key string) int {
	return slices.IndexFunc(members, func(p pair) bool { return strings.EqualFold(p.key, key) })
}

// foreignIn compares a value as it was read with the same as we would write it.
func foreignIn(read, ours []byte) *foreign {
	theirs, isList := pairs(read)
	known, _ := pairs(ours)
	f := foreign{within: make(map[string]*foreign)}
	for i, p := range theirs {
		if !isList {
			i = indexOf(known, p.key)
		}
		if i < 0 {
			f.added = append(f.added, p)
		} else if i < len(known) {
			if inner := foreignIn(p.value, known[i].value); inner != nil {
				f.within[known[i].key] = inner
			}
		}
	}
	if len(f.added)+len(f.within) == 0 {
		return nil
	}
	return &f
}

// graft gives a file with its foreign parts put back.
func (f *foreign) graft(file []byte) []byte {
	if f == nil {
		return file
	}
	var indented bytes.Buffer
	_ = json.Indent(&indented, f.onto(file), "", "  ")
	return append(indented.Bytes(), '\n')
}

func (f *foreign) onto(value []byte) []byte {
	members, isList := pairs(value)
	if f == nil || (members == nil && !bytes.HasPrefix(value, []byte("{"))) {
		return value
	}
	for _, p := range f.added {
		if indexOf(members, p.key) < 0 {
			members = append(members, p)
		}
	}
	parts := make([][]byte, len(members))
	for i, p := range members {
		parts[i] = p.value
		if f.within[p.key] != nil {
			parts[i] = f.within[p.key].onto(p.value)
		}
		if !isList {
			key, _ := json.Marshal(p.key)
			parts[i] = slices.Concat(key, []byte(":"), parts[i])
		}
	}
	ends := []byte("{}")
	if isList {
		ends = []byte("[]")
	}
	return slices.Concat(ends[:1], bytes.Join(parts, []byte(",")), ends[1:])
}
