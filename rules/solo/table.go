package solo

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Table is one of the player's own.
type Table struct {
	Name  string `json:"name"`
	Throw Throw  `json:"throw"`
	Rows  []Row  `json:"rows"`
}

// Row is an entry, and the totals that give it.
type Row struct {
	Low  int    `json:"low"`
	High int    `json:"high"`
	Text string `json:"text"`
}

// Range is the row's totals.
func (r Row) Range() ruleset.Range { return ruleset.Range{Low: r.Low, High: r.High} }

// Text writes the table so that ParseTable reads it back.
func (t Table) Text() string {
	var text strings.Builder
	for _, row := range t.Rows {
		fmt.Fprintf(&text, "%s: %s\n", row.Range(), row.Text)
	}
	return text.String()
}

func (t Table) validate() error {
	if err := cmp.Or(character.CheckName("table's name", t.Name), character.CheckRange("a table's entries", len(t.Rows), 1, maxRows)); err != nil {
		return err
	}
	if throw, known := throwFor(t.Rows); !known || throw != t.Throw {
		return fmt.Errorf("the rows of %s do not fit its dice", words.Quote(t.Name))
	}
	next := t.Rows[0].Low
	for _, row := range t.Rows {
		if row.Low != next || row.High < row.Low {
			return fmt.Errorf("in %s, the range %s should start at %d", words.Quote(t.Name), row.Range(), next)
		}
		if err := character.CheckName("entry", row.Text); err != nil {
			return err
		}
		next = t.Throw.after(row.High)
	}
	return nil
}

// AddTable keeps a pasted table.
type AddTable struct{ Name, Text string }

func (m AddTable) check(s State) error {
	return cmp.Or(checkRoom("tables", len(s.Tables), maxTables), checkTable(s, -1, m.Name, m.Text))
}

func (m AddTable) apply(t *turn) {
	t.Tables = append(t.Tables, Table{})
	t.keepTable("New table: ", len(t.Tables)-1, m.Name, m.Text)
}

// EditTable replaces the table at a place in the list.
type EditTable struct {
	Table      int
	Name, Text string
}

func (m EditTable) check(s State) error {
	return cmp.Or(checkPlace("table", m.Table, len(s.Tables)), checkTable(s, m.Table, m.Name, m.Text))
}

func (m EditTable) apply(t *turn) { t.keepTable("Table changed: ", m.Table, m.Name, m.Text) }

func checkTable(s State, place int, name, text string) error {
	for i, other := range s.Tables {
		if i != place && strings.EqualFold(other.Name, words.OneLine(name)) {
			return errors.New("there is already a table called " + words.Quote(other.Name))
		}
	}
	_, err := ParseTable(text)
	return cmp.Or(character.CheckName("table's name", name), err)
}

func (t *turn) keepTable(news string, place int, name, text string) {
	table, _ := ParseTable(text)
	table.Name = words.OneLine(name)
	t.Tables[place] = table
	t.log(journal.Plain, news+table.Name, table.Summary())
}

// Summary writes "d6, 3 entries".
func (t Table) Summary() string {
	if len(t.Rows) == 1 {
		return t.Throw.String() + ", 1 entry"
	}
	return fmt.Sprintf("%s, %d entries", t.Throw, len(t.Rows))
}

// RemoveTable takes a table off the list.
type RemoveTable struct{ Table int }

func (m RemoveTable) check(s State) error { return checkPlace("table", m.Table, len(s.Tables)) }

func (m RemoveTable) apply(t *turn) {
	t.log(journal.Plain, "Table removed: "+t.Tables[m.Table].Name)
	t.Tables = without(t.Tables, m.Table)
}

// RollTable rolls on one of the player's tables, and then any dice that the entry names.
type RollTable struct{ Table int }

func (m RollTable) check(s State) error { return checkPlace("table", m.Table, len(s.Tables)) }

var diceInText = regexp.MustCompile(`\b\d{0,2}[dD]\d{1,3}(?:[+−-]\d{1,4})?\b`)

func (m RollTable) apply(t *turn) {
	table := t.Tables[m.Table]
	total := table.Throw.roll(t)
	details := []string{table.Name + ": " + t.working()}
	row := table.Rows[slices.IndexFunc(table.Rows, func(row Row) bool { return total <= row.High })]
	text := diceInText.ReplaceAllStringFunc(row.Text, func(written string) string {
		expression, err := dice.Parse(written)
		if err != nil {
			return written
		}
		// The turn keeps any failure.
		result, _ := expression.Roll(t)
		details = append(details, result.String())
		return words.Number(result.Total)
	})
	t.log(journal.Omen, text, details...)
}
