package rulebook

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/reference"
	"unbowed/widgets"
)

const (
	cellGap = 8
	// tableRoom is what the smallest window leaves for a row's cells.
	tableRoom = 560
	// A column wider than wrapsFrom may wrap, and one narrower than figureWidth is centred.
	wrapsFrom, figureWidth = 104, 30
)

var (
	headStyle = widgets.Small.Bold()
	cellStyle = widgets.Small.In(widgets.Plain)
)

// column is measured from its contents, since house rules can put anything in a table.
type column struct {
	index          int
	least, natural float32
}

func measure(table reference.Table) []column {
	columns := make([]column, len(table.Columns))
	for i, title := range table.Columns {
		natural := headStyle.Width(title)
		for _, row := range table.Rows {
			natural = max(natural, cellStyle.Width(row.Cells[i]))
		}
		columns[i] = column{i, min(natural, wrapsFrom), natural}
	}
	return columns
}

// bands cuts a table that is too wide into several, each led by the first column.
func bands(columns []column) (all [][]column) {
	if len(columns) == 1 {
		return [][]column{columns}
	}
	room := float32(0)
	for _, next := range columns[1:] {
		room -= cellGap + next.least
		if room < 0 {
			all, room = append(all, []column{columns[0]}), tableRoom-columns[0].least-cellGap-next.least
		}
		all[len(all)-1] = append(all[len(all)-1], next)
	}
	return all
}

func tableView(table reference.Table) fyne.CanvasObject {
	view := widgets.Column(widgets.Gap)
	for _, band := range bands(measure(table)) {
		lines := widgets.Column(0, widgets.Pad(cellGap, 3, cells(band, table.Columns, headStyle)))
		for i, row := range table.Rows {
			line := widgets.Column(1, cells(band, row.Cells, cellStyle))
			if row.Mark != "" {
				line.Objects = append(line.Objects, noteView(row))
			}
			lines.Objects = append(lines.Objects, stop([]widgets.Ink{widgets.Ground, ""}[i%2], 4, line))
		}
		view.Objects = append(view.Objects, lines)
	}
	return view
}

func noteView(row reference.TableRow) fyne.CanvasObject {
	return widgets.TopRow(widgets.SmallGap, markView(row.Mark), widgets.Grow(widgets.Pad(0, 2, widgets.NewText(row.Note, widgets.Small))))
}

func cells(band []column, texts []string, style widgets.Style) fyne.CanvasObject {
	// Columns of prose need more between them than a row of figures can spare.
	row := widgets.TopRow(cellGap)
	if len(band) <= 4 {
		row = widgets.TopRow(2 * cellGap)
	}
	for _, c := range band {
		text := widgets.NewText(texts[c.index], style)
		if c.natural < figureWidth {
			text.Aligned(fyne.TextAlignCenter)
		}
		// Spare room goes mostly to the columns that would otherwise wrap.
		row.Objects = append(row.Objects, widgets.Stretch(c.least, min(c.natural-c.least, 400)+c.least/4, text))
	}
	return row
}
