package view

import (
	"fyne.io/fyne/v2"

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
	// Read, if set, takes the place of Open: pressing the row then opens it where it is.
	Read func() Reading
	// Indented marks a row that belongs to the one above.
	Indented bool
	// Left of Most are shown as pips, if there are few enough.
	Left, Most int
	Choice     RowChoice
	// Buttons each ready one button, which is then only as wide as it needs.
	Buttons []func(*widgets.Button)
	// Menu gives whatever else can be done with it.
	Menu func() []*fyne.MenuItem
}

// Reading is all of a row's words, and what can be done with it as a second step.
type Reading struct {
	Text  string
	Steps []*fyne.MenuItem
}

// RowChoice is a quiet drop-down before a row's buttons. Without a Label there is none.
type RowChoice struct {
	Label string
	Items func() []*fyne.MenuItem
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

	headings map[int]string
	// reading is the row that is open in place, or −1, and readingName what it was called then.
	reading     int
	readingName string
	// heights are those of the rows with a heading or a reading, which ruler measures.
	heights map[int]float32
	ruler   *rowLine
	width   float32
}

// RowPitch is the distance from one row to the next.
const RowPitch = 36

// NewRowList takes the words to show while it has no rows. It fills whatever room it is given.
func NewRowList(empty string) *RowList {
	l := &RowList{empty: Small(empty), room: widgets.NewStrut(), lines: make(map[fyne.CanvasObject]*rowLine), picked: -1, reading: -1}
	l.list = widgets.NewList(func() int { return l.count }, l.newLine, func(i int, line fyne.CanvasObject) { l.fill(l.lines[line], i) })
	l.View = widgets.Grow(l.room, widgets.Reflow(l.resized, l.list), widgets.Column(0, widgets.Pad(widgets.CardMargin, 8, l.empty)))
	return l
}

func (l *RowList) newLine() fyne.CanvasObject {
	line := newRowLine()
	l.lines[line.view] = line
	return line.view
}

func (l *RowList) fill(line *rowLine, index int) {
	row := l.row(index)
	if row.Read != nil {
		row.Open = func() { l.toggle(index, row.Name) }
	}
	line.heading.Say(l.headings[index])
	line.show(row, index == l.picked, index == l.reading && row.Read != nil)
}

func (l *RowList) toggle(index int, name string) {
	if l.reading == index {
		index = -1
	}
	l.reading, l.readingName = index, name
	l.measure()
	l.list.Refresh()
	if index >= 0 {
		l.list.ScrollTo(index)
	}
}

func (l *RowList) resized(size fyne.Size) {
	if size.Width != l.width {
		l.width = size.Width
		l.measure()
	}
}

// measure tells the list of the rows that are taller than the rest, and of those that no longer are.
func (l *RowList) measure() {
	heights := make(map[int]float32)
	for index := range l.headings {
		heights[index] = rowHeight + headingHeight
	}
	if l.reading >= 0 {
		if l.ruler == nil {
			l.ruler = newRowLine()
		}
		l.fill(l.ruler, l.reading)
		l.ruler.view.Resize(fyne.NewSize(l.width, rowHeight))
		heights[l.reading] = l.ruler.view.MinSize().Height
	}
	for index := range l.heights {
		if heights[index] == 0 {
			l.list.SetItemHeight(index, rowHeight)
		}
	}
	for index, height := range heights {
		l.list.SetItemHeight(index, height)
	}
	l.heights = heights
}

// Head gives some of the rows that are shown next a heading above them.
func (l *RowList) Head(headings map[int]string) { l.headings = headings }

// Show lists that many rows.
func (l *RowList) Show(count int, row func(index int) Row) {
	l.count, l.row = count, row
	if l.reading >= count || (l.reading >= 0 && row(l.reading).Name != l.readingName) {
		l.reading = -1
	}
	widgets.Reveal(count == 0, l.empty)
	l.measure()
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

// ToTop goes back to the first row, and closes any that is being read.
func (l *RowList) ToTop() {
	l.reading = -1
	l.list.ScrollToOffset(0)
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
