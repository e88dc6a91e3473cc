package aftergame

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/paper"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// sections sets some cells under the sheet's headings. They run down each column, as Tab does.
func (p *page) sections(cells []*cell) fyne.CanvasObject {
	const across, leastWidth, columnGap = 4, 180, 22
	grid, notes := widgets.Grid(across, leastWidth, columnGap), cells[len(cells)-1]
	cells = cells[:len(cells)-1]
	var column *fyne.Container
	gear := slices.IndexFunc(cells, func(c *cell) bool { return c.Group == paper.Gear })
	for i, c := range cells {
		begins := i == 0 || c.heading() != cells[i-1].heading()
		// The injuries have a column, and the gear has two.
		breaks := i == 0 || begins && c.Group == paper.Injuries || i == gear || gear >= 0 && i == (gear+len(cells)+1)/2
		if breaks {
			column = widgets.Column(2)
			grid.Add(column)
		}
		if begins || breaks {
			column.Add(widgets.NewLabel(c.heading()+words.When(!begins, ", continued"), widgets.Heading))
		}
		column.Add(c.line())
	}
	return p.held(widgets.Column(widgets.SmallGap, grid, widgets.Labelled(notes.Label, notes.control)))
}

// held keeps a draft with its character, whoever joins or leaves.
func (p *page) held(part *fyne.Container) fyne.CanvasObject {
	return widgets.Hold(widgets.Held{Name: p.hero.ID.String()}, part)
}

// shortName keeps what tells namesakes apart.
func (p *page) shortName() string {
	return words.Shorten(p.hero.Name(), 24) + strings.TrimPrefix(p.name, p.hero.Name())
}

// party is a grid of what they have in common, a row for each, over a tab for the rest of each sheet.
func (f *form) party() fyne.CanvasObject {
	const nameWidth, leastWidth = 140, 68
	columns := f.columns()
	row := func(name fyne.CanvasObject, cells []fyne.CanvasObject) *fyne.Container {
		return widgets.TopRow(widgets.SmallGap, widgets.Wide(nameWidth, name), widgets.Grow(widgets.Grid(len(columns), leastWidth, 4, cells...)))
	}
	var headings []fyne.CanvasObject
	for _, column := range columns {
		headings = append(headings, view.Small(column.Label))
	}
	grid, rests := widgets.Column(4, row(widgets.Grow(), headings)), widgets.Column(0)
	var tabs []widgets.Option[int]
	for i, p := range f.pages {
		cells := make([]fyne.CanvasObject, len(columns))
		for j, column := range columns {
			cells[j] = widgets.Column(0)
			if at := slices.IndexFunc(p.cells, func(c *cell) bool { return c.Key == column.Key }); at >= 0 {
				cells[j] = p.cells[at].control
			}
		}
		grid.Add(p.held(row(widgets.Pad(0, 6, widgets.NewText(p.shortName(), widgets.Strong).Lines(2)), cells)))
		rests.Add(p.sections(slices.DeleteFunc(slices.Clone(p.cells), (*cell).isCommon)))
		tabs = append(tabs, widgets.Option[int]{Value: i, Label: p.shortName()})
	}
	turnTo := func(wanted int) {
		for i, rest := range rests.Objects {
			widgets.Reveal(i == wanted, rest)
		}
	}
	turnTo(0)
	f.tabs = widgets.NewTabs(turnTo, tabs...)
	return widgets.Column(widgets.SmallGap, grid, widgets.Rule(), f.tabs.View, rests)
}

// columns are the common fields in the sheet's order.
func (f *form) columns() (columns []paper.Field) {
	for _, p := range f.pages {
		next := 0
		for _, c := range p.cells {
			switch at := slices.IndexFunc(columns, func(column paper.Field) bool { return column.Key == c.Key }); {
			case at >= 0:
				next = at + 1
			case c.isCommon():
				columns = slices.Insert(columns, next, c.Field)
				next++
			}
		}
		// Vitality and structural points share the column of hit points.
		if p.cells[0].Label != columns[0].Label {
			columns[0].Label = "Hit points"
		}
	}
	return columns
}
