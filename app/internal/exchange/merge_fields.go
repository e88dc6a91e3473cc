package exchange

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"unbowed/app/internal/lineage"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

var (
	// unasked are the fields that are not worth a question, being about the roll or the round in hand, and those that
	// are settled as counts or as levels.
	unasked = []string{
		"last_roll", "last_maiming", "agenda", "deferred", "round_damage", "round", "action_points", "after", "coins", "injuries", "levels",
		"taken",
	}
	// ofRace are the fields that make sense only with the race that they came with.
	ofRace = []string{"former_race", "construct", "hands"}
	// prose are the fields whose two versions can stand one under the other. So can every detail.
	prose = []string{"notes", "background", "text"}
	// names are the other fields that a person writes.
	names = []string{"name", "title", "label", "orientation"}
)

// The sections of an outline that a merge treats apart.
const (
	detailsSection = "details"
	itemsSection   = "items"
	notesSection   = "titled_notes"
)

// mergeParts keeps our rows in their order, and theirs follow.
func (m *merging) mergeParts(ours, theirs []lineage.Part) (merged []lineage.Part) {
	unmatched := make(map[string]lineage.Part)
	for _, part := range theirs {
		unmatched[part.Key()] = part
	}
	for _, our := range ours {
		their, has := unmatched[our.Key()]
		delete(unmatched, our.Key())
		switch {
		case has:
			merged = append(merged, m.mergeFields(our, their))
		case our.Row == "":
			merged = append(merged, m.mergeFields(our, lineage.Part{Section: our.Section}))
		case m.keepsRow(our, KeepOurs):
			merged = append(merged, our)
		}
	}
	for _, their := range theirs {
		switch _, alone := unmatched[their.Key()]; {
		case !alone:
		case their.Row == "":
			merged = append(merged, m.mergeFields(lineage.Part{Section: their.Section}, their))
		case m.keepsRow(their, TakeTheirs):
			merged = append(merged, their)
		}
	}
	return merged
}

// keepsRow settles a row that only one side holds. An item stays for now, since its quantity decides.
func (m *merging) keepsRow(row lineage.Part, holder Choice) bool {
	if row.Section == itemsSection || m.base != nil && !m.base.Held(row) {
		return true
	}
	// A copy that was handed on lacks private notes, which is no change to them.
	if row.Fields["private"] != nil {
		return true
	}
	if !m.edited(row) {
		return false
	}
	clash := Clash{Field: label(row, ""), Ours: "keep it", Theirs: "do without", Default: holder}
	if holder == TakeTheirs {
		clash.Ours, clash.Theirs = clash.Theirs, clash.Ours
	}
	kept := m.ask(clash) == holder
	if !kept && holder == TakeTheirs {
		m.passOver(row, words.Joined(": ", row.Name(), row.Text("text")))
	}
	return kept
}

func (m *merging) edited(row lineage.Part) bool {
	for field := range row.Fields {
		if !m.base.Had(row, field) {
			return true
		}
	}
	return false
}

func (m *merging) mergeFields(ours, theirs lineage.Part) lineage.Part {
	merged := ours
	merged.Fields = make(map[string]any)
	maps.Copy(merged.Fields, theirs.Fields)
	maps.Copy(merged.Fields, ours.Fields)
	racesDiffer := ours.Section == "" && ours.Text("race") != theirs.Text("race")
	for _, field := range slices.Sorted(maps.Keys(merged.Fields)) {
		if !racesDiffer || !slices.Contains(ofRace, field) {
			merged.Fields[field] = m.mergeField(ours, theirs, field)
		}
	}
	if racesDiffer {
		taken := ours
		if merged.Text("race") == theirs.Text("race") {
			taken = theirs
		}
		for _, field := range ofRace {
			merged.Fields[field] = taken.Fields[field]
		}
	}
	maps.DeleteFunc(merged.Fields, func(_ string, value any) bool { return value == nil })
	return merged
}

func (m *merging) mergeField(ours, theirs lineage.Part, field string) any {
	our, their := ours.Fields[field], theirs.Fields[field]
	switch {
	case reflect.DeepEqual(our, their), m.base.Had(theirs, field):
		return our
	case m.base.Had(ours, field):
		return their
	case slices.Contains(unasked, field):
		return our
	}
	clash := Clash{Field: label(ours, field), Ours: inWords(our), Theirs: inWords(their), Default: KeepOurs}
	isProse := slices.Contains(prose, field) || ours.Section == detailsSection
	both := joinTexts(ours.Text(field), theirs.Text(field))
	switch {
	case our == nil:
		clash.Default = TakeTheirs
	case isProse && their != nil:
		clash.Both, clash.Default = both, TakeBoth
	}
	switch m.ask(clash) {
	case TakeTheirs:
		return their
	case TakeBoth:
		return both
	}
	if isProse || slices.Contains(names, field) {
		m.passOver(theirs, theirs.Text(field))
	}
	if field == "portrait" && their != nil {
		m.passedOver = append(m.passedOver, journal.Writing{Name: "the portrait", Picture: theirs.Text(field)})
	}
	return our
}

// passOver notes a text of theirs that the merge leaves out, for the journal to keep.
func (m *merging) passOver(from lineage.Part, text string) {
	writing := journal.Writing{Name: plain(cmp.Or(from.Section, "their words")), Text: text}
	switch {
	case from.Section == notesSection:
		writing.About = journal.TitledNote
	case text == from.Text("orientation"):
		writing.About = journal.Orientation
	}
	if text != "" {
		m.passedOver = append(m.passedOver, writing)
	}
}

// joinTexts is our text, and under it the lines of theirs that it lacks.
func joinTexts(ours, theirs string) string {
	held := make(map[string]bool)
	for line := range strings.SplitSeq(ours, "\n") {
		held[line] = true
	}
	more := slices.DeleteFunc(strings.Split(theirs, "\n"), func(line string) bool { return held[line] })
	return words.Joined("\n", ours, strings.Join(more, "\n"))
}

// plain is a stored key as people read it.
func plain(key string) string {
	if key == notesSection {
		return "notebook"
	}
	return strings.ReplaceAll(key, "_", " ")
}

// label names a field for people: "Items, Rope, place".
func label(part lineage.Part, field string) string {
	return words.Capital(words.Joined(", ", plain(part.Section), words.When(part.Row != "", part.Name()), plain(field)))
}

// inWords is never empty.
func inWords(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return "yes"
	case []any:
		for _, item := range value {
			parts = append(parts, inWords(item))
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, key+" "+inWords(value[key]))
		}
	default:
		parts = []string{fmt.Sprint(value)}
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}
