package solo

import (
	"errors"

	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// RemoveTable takes away one of the adventure's own tables.
type RemoveTable struct{ Table int }

func (m RemoveTable) check(s Game) error { return checkPlace("table", m.Table, len(s.Tables)) }

func (m RemoveTable) apply(t *turn) {
	t.log(journal.Plain, "Table removed: "+t.Tables[m.Table].Name)
	t.Tables = rows.Drop(t.Tables, m.Table)
}

// RollOn rolls on the first of some tables, and the others are those that it may link to.
// It holds them whole, so that a roll that waits for a real die outlasts a change to the library.
type RollOn struct {
	Tables []tables.Table `json:"tables"`
}

func (m RollOn) check(Game) error {
	if len(m.Tables) == 0 {
		return errors.New("there is no table to roll on")
	}
	return validateAll("tables", m.Tables, len(m.Tables), tables.Table.Validate)
}

func (m RollOn) apply(t *turn) {
	drawn, err := tables.Draw(WithPrompts(m.Tables), t)
	if err != nil {
		t.failure = err
		return
	}
	for _, name := range drawn.Missing {
		drawn.Text += " (no table is called " + words.Quote(name) + ")"
	}
	t.log(journal.Omen, drawn.Text, drawn.Working...)
}
