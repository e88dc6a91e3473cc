package widgets

import "fyne.io/fyne/v2"

// TableColumn is a column of a Table. With no Width it takes the spare room.
type TableColumn struct {
	Title string
	Width float32
	Align fyne.TextAlign
	Quiet bool
	// Bars draws each row's Chance, and takes no cell.
	Bars bool
}

// TableRow is a row of a Table.
type TableRow struct {
	Cells  []string
	Chance float64
	Lit    bool
	Faded  bool
}

// Table is a table of the game, with the rolled rows lit.
type Table struct {
	View    *fyne.Container
	columns []TableColumn
	titles  []*Text
	rows    *Repeat[tableLine]
	style   Style
}

type tableLine struct {
	light func(bool)
	cells []*Text
	bar   *Gauge
}

// NewTable has room above and below each row. If picked is given, rows can be pressed.
func NewTable(room float32, picked func(row int), columns ...TableColumn) *Table {
	t := &Table{columns: columns, style: Body}
	if room < 3 {
		t.style.size = 13
	}
	t.rows = NewRepeat(Column(0), func(index int) (tableLine, fyne.CanvasObject) {
		line, cells := t.line()
		if picked == nil {
			lamp := newPanel(Lit, controlRadius)
			line.light = func(lit bool) { Reveal(lit, lamp) }
			return line, Stack(lamp, Pad(8, room, cells))
		}
		tile := NewTile(noInk, func() { picked(index) })
		line.light = tile.Light
		return line, tile.Under(8, room, cells)
	})
	head, cells := t.line()
	t.titles = head.cells
	t.View = Column(2, Pad(8, 0, cells), t.rows.View)
	var titles []string
	for _, column := range columns {
		if !column.Bars {
			titles = append(titles, column.Title)
		}
	}
	t.Retitle(titles...)
	return t
}

func (t *Table) line() (line tableLine, cells *fyne.Container) {
	cells = Row(8)
	for _, column := range t.columns {
		var cell fyne.CanvasObject
		if column.Bars {
			line.bar = NewGauge(GoldFill, 10)
			line.bar.channel, cell = noInk, line.bar
		} else {
			text := NewText("", Small).Aligned(column.Align)
			line.cells, cell = append(line.cells, text), text
		}
		if column.Width > 0 {
			cells.Objects = append(cells.Objects, Wide(column.Width, cell))
		} else {
			cells.Objects = append(cells.Objects, Grow(cell))
		}
	}
	return line, cells
}

// Retitle changes the first columns' titles.
func (t *Table) Retitle(titles ...string) {
	for i, title := range titles {
		t.titles[i].Set(title)
	}
}

// Show fills the table. Bars are scaled to the likeliest row, or to an even chance.
func (t *Table) Show(rows []TableRow) {
	likeliest := 0.5
	for _, row := range rows {
		likeliest = max(likeliest, row.Chance)
	}
	for i, line := range t.rows.Take(len(rows)) {
		row := rows[i]
		line.light(row.Lit)
		if line.bar != nil {
			line.bar.Set(row.Chance / likeliest)
		}
		for j, cell := range line.cells {
			style := t.style
			switch {
			case t.columns[j].Quiet && row.Lit:
				style = Small.In(Plain)
			case t.columns[j].Quiet:
				style = Small
			case row.Lit:
				style = style.Bold()
			case row.Faded:
				style = style.In(Dim)
			}
			cell.Restyle(style)
			cell.Set(row.Cells[j])
		}
	}
}
