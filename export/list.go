package export

import (
	"slices"
	"strings"

	"unbowed/rules/words"
)

// entry is one thing in a table: its name, a cell for each further column, and a remark for the last.
type entry struct {
	name   string
	cells  []string
	remark string
	// tally is tick boxes that go under it, across the table.
	tally string
	// plain names are not bold.
	plain bool
}

var (
	nameStyle   = style{bold, 8.5, black}
	cellStyle   = style{regular, 8.5, black}
	remarkStyle = style{regular, 7.5, black}
)

const (
	nameWidth = 27.0
	entryPad  = 0.45
)

// list fills a block with entries of any kind. The last of the columns holds the remarks.
func (l *sheetLayout) list(b block, entries []entry, columns ...column) block {
	t := l.table(l.columnWidth(2), append([]column{{width: l.nameColumn(entries)}}, columns...)...)
	b.head = t.head()
	t.pad = entryPad
	for _, e := range entries {
		t.ruled = e.tally == ""
		b.rows = append(b.rows, t.entry(e)...)
		if e.tally != "" {
			b.rows[len(b.rows)-1].heldToNext = true
			b.rows = append(b.rows, t.under(run{e.tally, cellStyle})...)
		}
	}
	return b
}

// nameColumn is a little wider for a list of long names and few remarks, which then takes fewer lines.
func (l *sheetLayout) nameColumn(entries []entry) float64 {
	const widest, shortRemark = 33.0, 30
	width := nameWidth
	for _, e := range entries {
		if len(e.remark) > shortRemark {
			return nameWidth
		}
		width = max(width, l.set(e.runs()[0]...).width()+cellGap+0.1)
	}
	return min(width, widest)
}

func (t table) entry(e entry) []row {
	const mostRemarkLines = 3
	cells := e.runs()
	last := len(cells) - 1
	remark := cells[last]
	lines := t.set(remark...).wrap(t.columns[last].width - cellGap)
	if len(lines) <= mostRemarkLines {
		return t.spanning(cells).styled(cells...)
	}
	// A long remark takes fewer lines across the whole table.
	cells[last] = []run{{"", remarkStyle}}
	t.ruled = false
	above := t.spanning(cells).styled(cells...)
	end := &above[len(above)-1]
	end.height, end.heldToNext = end.height-entryPad, true
	return append(above, t.under(remark...)...)
}

// under ends an entry with a line across the whole table.
func (t table) under(runs ...run) []row {
	below := t.table(t.width, column{width: 3}, column{})
	below.pad, below.ruled = entryPad/2, true
	return below.styled(nil, runs)
}

// spanning lets a name run on through the empty cells beside it.
func (t table) spanning(cells [][]run) table {
	t.columns = slices.Clone(t.columns)
	for i := 1; i < len(cells) && cells[i][0].text == ""; i++ {
		t.columns[0].width += t.columns[i].width
		t.columns[i].width = 0
	}
	return t
}

func (e entry) runs() [][]run {
	name := run{words.OneLine(e.name), nameStyle}
	if e.plain {
		name.style = cellStyle
	}
	cells := [][]run{{name}}
	for _, cell := range e.cells {
		cells = append(cells, []run{{strings.TrimPrefix(cell, "\u00a0"), cellStyle}})
	}
	return append(cells, []run{{words.OneLine(e.remark), remarkStyle}})
}
