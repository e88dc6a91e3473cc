package export

// column is one of a table. With no width, it shares what the others leave.
type column struct {
	title   string
	width   float64
	style   style
	centred bool
}

// table sets cells in columns. Each line of a cell is a row of its own, so that
// no cell is too tall for a page.
type table struct {
	*flow
	width   float64
	columns []column
	// pad is the space above and below each record, and ruled puts a line under it.
	pad   float64
	ruled bool
}

const (
	cellGap = 1.5
	// mostHeldLines is the longest record that is kept in one piece.
	mostHeldLines = 5
)

func (f *flow) table(width float64, columns ...column) table {
	spare, sharing := width, 0.0
	for _, c := range columns {
		if spare -= c.width; c.width == 0 {
			sharing++
		}
	}
	for i := range columns {
		if columns[i].width == 0 {
			columns[i].width = spare / sharing
		}
	}
	return table{flow: f, width: width, columns: columns}
}

func (t table) head() []row {
	var cells [][]run
	for _, c := range t.columns {
		cells = append(cells, []run{{c.title, smallStyle}})
	}
	t.pad = 0
	return t.styled(cells...)
}

// record is one row of the table, each cell in its column's style.
func (t table) record(texts ...string) []row {
	var cells [][]run
	for i, text := range texts {
		cells = append(cells, []run{{text, t.columns[i].style}})
	}
	return t.styled(cells...)
}

func (t table) styled(cells ...[]run) []row {
	wrapped, count, leading := make([][]line, len(cells)), 0, 0.0
	for i, cell := range cells {
		wrapped[i] = t.set(cell...).wrap(t.columns[i].width - cellGap)
		count = max(count, len(wrapped[i]))
		for _, r := range cell {
			leading = max(leading, r.style.leading())
		}
	}
	rows := make([]row, count)
	for n := range rows {
		above, below, last := 0.0, 0.0, n == count-1
		if n == 0 {
			above = t.pad
		}
		if last {
			below = t.pad
		}
		rows[n] = row{height: above + leading + below, draw: func(p *page, x, top float64) {
			if last && t.ruled {
				p.rule(x, top+above+leading+below, t.width, 0.15, faint)
			}
			for i, lines := range wrapped {
				c, baseline := t.columns[i], top+above+leading*ascent
				if n < len(lines) && c.centred {
					lines[n].drawCentred(p, x+(c.width-cellGap)/2, baseline)
				} else if n < len(lines) {
					lines[n].draw(p, x, baseline)
				}
				x += c.width
			}
		}}
		rows[n].heldToNext = !last && count <= mostHeldLines
	}
	return rows
}
