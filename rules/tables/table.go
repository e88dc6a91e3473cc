// Package tables reads the random tables that people keep as text, Markdown or CSV, and rolls on them.
package tables

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
)

const maxEntries = 1000

// Table is a random table. Its entries are in order, and cover every total of its dice.
type Table struct {
	Name    string    `json:"name"`
	Dice    dice.Expr `json:"dice"`
	Entries []Entry   `json:"entries"`
}

// Entry is a result, and the totals that give it.
type Entry struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// Totals writes "3", "1–3" or "−4 to −2".
func (e Entry) Totals() string {
	switch {
	case e.From == e.To:
		return words.Number(e.From)
	case e.From < 0:
		return words.Number(e.From) + " to " + words.Number(e.To)
	}
	return fmt.Sprintf("%d–%d", e.From, e.To)
}

// Summary writes "d6, 3 entries".
func (t Table) Summary() string {
	if len(t.Entries) == 1 {
		return t.Dice.String() + ", 1 entry"
	}
	return fmt.Sprintf("%s, %d entries", t.Dice, len(t.Entries))
}

// Text writes the dice and the entries so that Read reads them back.
func (t Table) Text() string {
	var text strings.Builder
	fmt.Fprintln(&text, t.Dice)
	for _, entry := range t.Entries {
		fmt.Fprintf(&text, "%s: %s\n", entry.Totals(), entry.Text)
	}
	return text.String()
}

// Validate refuses a table that Read could not have given.
func (t Table) Validate() error {
	err := cmp.Or(character.CheckName("table's name", t.Name), character.CheckRange("a table's entries", len(t.Entries), 1, maxEntries))
	if err != nil {
		return err
	}
	rows := make([]row, len(t.Entries))
	for i, entry := range t.Entries {
		rows[i] = row{Entry: entry, line: i + 1}
	}
	return cmp.Or(checkEntries(rows), checkCover(rows, t.Dice))
}

// LineError says why a table was not read. Lines count from 1, blank ones included.
type LineError struct {
	Line  int
	Cause string
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

func mistake(line int, format string, args ...any) error {
	return LineError{line, fmt.Sprintf(format, args...)}
}
