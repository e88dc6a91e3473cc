package exchange

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Choice settles a field that both copies of a character changed.
type Choice string

// The choices. Both adds the two changes to a count together.
const (
	KeepOurs   Choice = "ours"
	TakeTheirs Choice = "theirs"
	TakeBoth   Choice = "both"
)

// Clash is a field that both copies changed, with what each choice would make of it. Both is empty for all but a count.
type Clash struct{ Field, Ours, Theirs, Both string }

// merging works on a character as its JSON, so that a new field needs nothing here.
type merging struct {
	choices map[string]Choice
	clashes []Clash
}

var (
	// passing are the fields about the roll in hand, which are not worth a question.
	passing = []string{"last_roll", "last_maiming", "agenda", "deferred"}
	// counts are those to which each copy's change can be added.
	counts = []string{"experience", "gold", "silver", "copper", "quantity", "hit_points", "spirit_points", "points", "days"}
)

func (m *merging) merge(path []string, base, ours, theirs any) any {
	switch {
	case reflect.DeepEqual(base, theirs):
		return ours
	case reflect.DeepEqual(base, ours):
		return theirs
	case len(path) == 1 && slices.Contains(passing, path[0]):
		return ours
	case reflect.DeepEqual(ours, theirs):
		return ours
	}
	ourFields, oursIsObject := ours.(map[string]any)
	theirFields, theirsIsObject := theirs.(map[string]any)
	if oursIsObject && theirsIsObject {
		baseFields, _ := base.(map[string]any) // What both added has no fields in common.
		return m.mergeFields(path, baseFields, ourFields, theirFields)
	}
	if rows, areRows := m.mergeRows(path, base, ours, theirs); areRows {
		return rows
	}
	return m.settle(path, base, ours, theirs)
}

func (m *merging) mergeFields(path []string, base, ours, theirs map[string]any) map[string]any {
	merged := maps.Clone(ours)
	maps.Copy(merged, theirs)
	for _, key := range slices.Sorted(maps.Keys(merged)) {
		merged[key] = m.merge(append(slices.Clip(path), key), base[key], ours[key], theirs[key])
		if merged[key] == nil {
			delete(merged, key)
		}
	}
	return merged
}

// mergeRows merges lists whose rows each have an id or a name of their own. Ours keep their order, and theirs follow.
func (m *merging) mergeRows(path []string, base, ours, theirs any) (merged []any, areRows bool) {
	_, baseRows, baseIsKeyed := byKey(base)
	ourKeys, ourRows, oursIsKeyed := byKey(ours)
	theirKeys, theirRows, theirsIsKeyed := byKey(theirs)
	if !baseIsKeyed || !oursIsKeyed || !theirsIsKeyed {
		return nil, false
	}
	theirKeys = slices.DeleteFunc(theirKeys, func(key kit.ID) bool { return ourRows[key] != nil })
	namesakes := make(map[string]int)
	for _, key := range slices.Concat(ourKeys, theirKeys) {
		// A clash is asked about by name, so namesakes are numbered.
		name := strings.ToLower(cmp.Or(nameIn(ourRows[key]), nameIn(theirRows[key])))
		namesakes[name]++
		if place := namesakes[name]; place > 1 {
			name = fmt.Sprint(name, " #", place)
		}
		if row := m.merge(append(slices.Clip(path), name), baseRows[key], ourRows[key], theirRows[key]); row != nil {
			merged = append(merged, row)
		}
	}
	return merged, true
}

func byKey(value any) (keys []kit.ID, rows map[kit.ID]any, keyed bool) {
	list, isList := value.([]any)
	rows = make(map[kit.ID]any)
	for _, row := range list {
		key := kit.IDOf(cmp.Or(textIn(row, "id"), nameIn(row)))
		if key == "" || rows[key] != nil {
			return nil, nil, false
		}
		keys, rows[key] = append(keys, key), row
	}
	return keys, rows, isList || value == nil
}

func nameIn(row any) string {
	return cmp.Or(textIn(row, "name"), textIn(row, "title"), textIn(row, "id"), textIn(row, "label"))
}

// textIn is empty for anything that has no text under the key.
func textIn(row any, key string) string {
	fields, _ := row.(map[string]any)
	text, _ := fields[key].(string)
	return text
}

func (m *merging) settle(path []string, base, ours, theirs any) any {
	clash := Clash{Field: words.Capital(strings.ReplaceAll(strings.Join(path, ", "), "_", " ")), Ours: inWords(ours), Theirs: inWords(theirs)}
	both := ours
	if slices.Contains(counts, path[len(path)-1]) {
		both = number(ours) + number(theirs) - number(base)
		clash.Both = inWords(both)
	}
	m.clashes = append(m.clashes, clash)
	switch m.choices[clash.Field] {
	case TakeTheirs:
		return theirs
	case TakeBoth:
		return both
	default:
		return ours
	}
}

// number takes a count that is absent for 0, as a file does.
func number(value any) float64 {
	n, _ := value.(float64)
	return n
}

func inWords(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return "none"
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return "yes"
	case []any:
		for _, item := range value {
			parts = append(parts, cmp.Or(nameIn(item), inWords(item)))
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, key+" "+inWords(value[key]))
		}
	default:
		return fmt.Sprint(value)
	}
	return strings.Join(parts, ", ")
}
