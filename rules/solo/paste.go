package solo

import (
	"errors"
	"fmt"

	"unbowed/rules/tables"
)

// LineError is a mistake in a pasted table. Lines count from 1, blank ones included.
type LineError struct {
	Line  int
	Cause string
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// ParseTable reads one table of the kind that an adventure can hold. The table has no name yet.
// A table for the library is read by tables.Read, which takes any dice.
func ParseTable(text string) (table Table, _ error) {
	reading := tables.Read("", text)
	if len(reading.Skipped) > 0 {
		if mistake, is := errors.AsType[tables.LineError](reading.Skipped[0]); is {
			return Table{}, LineError(mistake)
		}
		return Table{}, reading.Skipped[0]
	}
	if len(reading.Tables) > 1 {
		return Table{}, fmt.Errorf("there are %d tables here, where one is needed", len(reading.Tables))
	}
	read := reading.Tables[0]
	for _, entry := range read.Entries {
		table.Rows = append(table.Rows, Row{entry.From, entry.To, entry.Text})
	}
	table.Throw, _ = throwFor(table.Rows)
	if table.Throw.dice().String() != read.Dice.String() {
		return Table{}, fmt.Errorf("a table on %s belongs in the library", read.Dice)
	}
	return table, nil
}
