package lineage

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
)

// Part is some facts of a character under their keys in a file, so that a new field needs nothing here.
type Part struct {
	// Section is the key of the object or the list that it is from. It is empty for the facts that stand alone.
	Section string
	// Row stands for the id of a list's row without telling it, since a note's id is made from its title.
	Row    string
	Fields map[string]any
}

// Key is the same for the part in every copy.
func (p Part) Key() string { return p.Section + "/" + p.Row }

// Text is empty for a field that holds anything else.
func (p Part) Text(field string) string {
	text, _ := p.Fields[field].(string)
	return text
}

// Name is what people call a row.
func (p Part) Name() string {
	return cmp.Or(p.Text("name"), p.Text("title"), p.Text("label"), p.Text("id"))
}

// whole are the objects and lists that make no sense in pieces.
var whole = []string{"levels", "coins", "injuries", "crop", "copied", "last_roll", "last_maiming", "agenda", "deferred"}

// Outline takes a character apart. Its counts are left at 0, but for the coins and injuries that say what is counted.
func Outline(c character.Character) []Part {
	coins, injuries := c.Coins, c.Injuries
	for _, count := range c.Counts() {
		count.Set(0)
	}
	c.Coins, c.Injuries = coins, injuries
	for i := range c.Items {
		c.Items[i].Line = ""
	}
	var alone map[string]any
	recode(c, &alone)
	parts := []Part{{Fields: alone}}
	for _, key := range slices.Sorted(maps.Keys(alone)) {
		if slices.Contains(whole, key) {
			continue
		}
		switch value := alone[key].(type) {
		case map[string]any:
			parts = append(parts, Part{Section: key, Fields: value})
			delete(alone, key)
		case []any:
			parts = append(parts, rowsOf(key, value)...)
			delete(alone, key)
		}
	}
	return parts
}

// rowsOf numbers the rows that have no id and share a name.
func rowsOf(section string, list []any) (rows []Part) {
	seen := make(map[kit.ID]int)
	for _, value := range list {
		row := Part{Section: section}
		row.Fields, _ = value.(map[string]any)
		id := cmp.Or(kit.ID(row.Text("id")), kit.IDOf(row.Name()))
		row.Row = rowKey(id, seen[id])
		seen[id]++
		rows = append(rows, row)
	}
	return rows
}

func rowKey(id kit.ID, namesakes int) string { return fingerprint([]any{id, namesakes}) }

// fingerprint stands for a value that was read from JSON.
func fingerprint(value any) string {
	written, _ := json.Marshal(value) // What was read from JSON can be written as JSON.
	return fmt.Sprintf("%.6x", sha256.Sum256(written))
}

// Assemble undoes Outline.
func Assemble(parts []Part) (c character.Character) {
	all := make(map[string]any)
	for _, part := range parts {
		switch {
		case part.Section == "":
			maps.Copy(all, part.Fields)
		case part.Row != "":
			rows, _ := all[part.Section].([]any)
			all[part.Section] = append(rows, part.Fields)
		case len(part.Fields) > 0:
			all[part.Section] = part.Fields
		}
	}
	recode(all, &c)
	return c
}

// recode passes a character through its JSON. That fails only for a number that is no number, which no character
// that was opened or can be saved has.
func recode(from, into any) {
	data, _ := json.Marshal(from)
	_ = json.Unmarshal(data, into)
}
