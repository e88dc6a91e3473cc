package view

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/words"
	"unbowed/widgets"
)

// Row is one line of a RowList: an item, a power, a skill, a note, or a thing that a search found.
type Row struct {
	Icon fyne.Resource
	Ink  widgets.Ink
	// Count stands at the right: "2 left".
	Name, Detail, Count string
	// Hint tells more when the row is pointed at, and Open runs when it is pressed.
	Hint string
	Open func()
	// Buttons each ready one button, which is then only as wide as it needs.
	Buttons []func(*widgets.Button)
	// Menu gives whatever else can be done with it.
	Menu func() []*fyne.MenuItem
}

// RowList is the one list for every kind of row. It asks only for the rows in sight, so a long list costs no more than a short one.
type RowList struct {
	View *fyne.Container

	list   *widgets.List
	empty  *widgets.Text
	room   *widgets.Strut
	count  int
	row    func(index int) Row
	lines  map[fyne.CanvasObject]*rowLine
	picked int
}

// RowPitch is the distance from one row to the next.
const RowPitch = 36

// NewRowList takes the words to show while it has no rows. It fills whatever room it is given.
func NewRowList(empty string) *RowList {
	l := &RowList{empty: Small(empty), room: widgets.NewStrut(), lines: make(map[fyne.CanvasObject]*rowLine), picked: -1}
	l.list = widgets.NewList(func() int { return l.count }, l.newLine, func(i int, line fyne.CanvasObject) {
		l.lines[line].show(l.row(i), i == l.picked)
	})
	l.View = widgets.Grow(l.room, l.list, widgets.Column(0, widgets.Pad(widgets.CardMargin, 8, l.empty)))
	return l
}

// Show lists that many rows.
func (l *RowList) Show(count int, row func(index int) Row) {
	l.count, l.row = count, row
	widgets.Reveal(count == 0, l.empty)
	l.list.Refresh()
}

// ShowRows is Show for rows that are cheap to make.
func (l *RowList) ShowRows(rows []Row) { l.Show(len(rows), func(i int) Row { return rows[i] }) }

// Pick lights one row, and brings it into sight.
func (l *RowList) Pick(index int) {
	l.picked = index
	l.list.Refresh()
	l.list.ScrollTo(index)
}

// SteerFrom lets a search field work the list: typing lights the first row, the arrows another, and Enter opens it.
// The field must have its OnTyped by now.
func (l *RowList) SteerFrom(field *widgets.Entry) {
	search := field.OnTyped
	field.OnTyped = func(text string) {
		search(text)
		l.Pick(0)
	}
	field.OnArrow = func(by int) { l.Pick(max(0, min(l.picked+by, l.count-1))) }
	field.OnEnter = func() {
		if l.picked < 0 || l.picked >= l.count {
			return
		}
		if open := l.row(l.picked).Open; open != nil {
			open()
		}
	}
}

// ToTop goes back to the first row.
func (l *RowList) ToTop() { l.list.ScrollToOffset(0) }

type rowLine struct {
	tile                *widgets.Tile
	icon                *widgets.Icon
	name, detail, count *widgets.Text
	buttons             *widgets.Repeat[*widgets.Button]
	more                *widgets.Button
	menu                func() []*fyne.MenuItem
}

func (l *RowList) newLine() fyne.CanvasObject {
	const nameWidth, detailWidth, buttonWidth, roomForDetail = 140, 110, 96, 430
	line := &rowLine{
		tile: widgets.NewTile("", nil), icon: widgets.NewIcon(widgets.DiamondIcon, widgets.Dim, 16),
		name: widgets.NewText("", widgets.Strong).Lines(1), detail: Small("").Lines(1), count: Caption(""),
	}
	line.buttons = widgets.NewRepeat(widgets.Row(widgets.SmallGap), func(int) (*widgets.Button, fyne.CanvasObject) {
		button := widgets.NewButton("", nil).Snug()
		return button, widgets.Wide(buttonWidth, button)
	})
	line.more = widgets.NewMenuButton("", func() []*fyne.MenuItem { return line.menu() }).As(widgets.Quiet)
	line.more.Hint("More")
	detail := widgets.Stretch(detailWidth, 1.7, widgets.Row(8, widgets.Grow(line.detail), line.count))
	saying := line.tile.Under(6, 0, widgets.Row(8, line.icon, widgets.Stretch(nameWidth, 0.3, line.name), detail))
	view := widgets.Reflow(func(size fyne.Size) { widgets.Reveal(size.Width >= roomForDetail, detail) },
		widgets.Pad(8, 0, widgets.Tall(32, widgets.Columns(4, widgets.Grow(saying), line.buttons.View, line.more))))
	// The list measures a row before it gives it a width.
	view.Resize(fyne.NewSize(roomForDetail, RowPitch))
	l.lines[view] = line
	return view
}

func (l *rowLine) show(row Row, picked bool) {
	l.tile.OnTapped, l.menu = row.Open, row.Menu
	l.tile.Hint(row.Hint)
	l.tile.Light(picked)
	l.icon.Set(row.Icon, row.Ink)
	l.name.Set(words.OneLine(row.Name))
	l.detail.Set(words.OneLine(row.Detail))
	l.count.Say(row.Count)
	for i, button := range l.buttons.Take(len(row.Buttons)) {
		row.Buttons[i](button)
	}
	widgets.Reveal(row.Menu != nil, l.more)
}

// Press readies a row's button that is always allowed.
func Press(label, aside string, act func()) func(*widgets.Button) {
	return func(button *widgets.Button) {
		button.SetLabel(label)
		button.SetAside(aside)
		button.OnTapped = act
		button.Block("")
		button.Hint("")
	}
}

// Fit makes the list as tall as its rows, up to so many, for a place that would give it no height.
func (l *RowList) Fit(most int) { l.room.Set(float32(min(max(1, l.count), most) * RowPitch)) }
