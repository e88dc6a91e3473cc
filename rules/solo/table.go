package solo

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// Table is one that an adventure holds itself, as those from before the library had tables do.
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

func (m RollTable) apply(t *turn) {
	all := []tables.Table{t.Tables[m.Table].ForLibrary()}
	for _, table := range t.Tables {
		all = append(all, table.ForLibrary())
	}
	RollOn{all}.apply(t)
}

// ForLibrary is the table as the library keeps it.
func (t Table) ForLibrary() tables.Table {
	table := tables.Table{Name: t.Name, Dice: t.Throw.dice()}
	for _, row := range t.Rows {
		table.Entries = append(table.Entries, tables.Entry{From: row.Low, To: row.High, Text: row.Text})
	}
	return table
}

// RollOn rolls on the first of some tables, and the others are those that it may link to.
// It holds them whole, so that a roll that waits for a real die outlasts a change to the library.
type RollOn struct{ Tables []tables.Table }

func (m RollOn) check(State) error {
	if len(m.Tables) == 0 {
		return errors.New("there is no table to roll on")
	}
	return validateAll("tables", m.Tables, len(m.Tables), tables.Table.Validate)
}

func (m RollOn) apply(t *turn) {
	drawn, err := tables.Draw(m.Tables, t)
	if err != nil {
		t.failure = err
		return
	}
	for _, name := range drawn.Missing {
		drawn.Text += " (no table is called " + words.Quote(name) + ")"
	}
	t.log(journal.Omen, drawn.Text, drawn.Working...)
}
