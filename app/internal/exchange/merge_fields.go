package exchange

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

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

// mergeRows merges lists whose rows each have a name of their own. Ours keep their order, and theirs follow.
func (m *merging) mergeRows(path []string, base, ours, theirs any) (merged []any, areRows bool) {
	_, baseRows, baseIsNamed := byName(base)
	ourNames, ourRows, oursIsNamed := byName(ours)
	theirNames, theirRows, theirsIsNamed := byName(theirs)
	if !baseIsNamed || !oursIsNamed || !theirsIsNamed {
		return nil, false
	}
	theirNames = slices.DeleteFunc(theirNames, func(name string) bool { return ourRows[name] != nil })
	for _, name := range slices.Concat(ourNames, theirNames) {
		if row := m.merge(append(slices.Clip(path), name), baseRows[name], ourRows[name], theirRows[name]); row != nil {
			merged = append(merged, row)
		}
	}
	return merged, true
}

func byName(value any) (names []string, rows map[string]any, named bool) {
	list, isList := value.([]any)
	rows = make(map[string]any)
	for _, row := range list {
		name := strings.ToLower(nameIn(row))
		if name == "" || rows[name] != nil {
			return nil, nil, false
		}
		names, rows[name] = append(names, name), row
	}
	return names, rows, isList || value == nil
}

func nameIn(row any) string {
	fields, _ := row.(map[string]any) // Anything else has no name.
	for _, key := range []string{"name", "title", "id", "label"} {
		if name, has := fields[key].(string); has {
			return name
		}
	}
	return ""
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
