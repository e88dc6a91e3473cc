package view

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/words"
	"unbowed/widgets"
)

const (
	rowHeight     = 32
	headingHeight = 18
	// mostRowPips is as many as a row has room for.
	mostRowPips = 6
)

// rowLine draws one row of a RowList after another.
type rowLine struct {
	view                         *fyne.Container
	tile                         *widgets.Tile
	icon, branch                 *widgets.Icon
	heading, name, detail, count *widgets.Text
	pips                         *widgets.Pips
	choice, more                 *widgets.Button
	buttons                      *widgets.Repeat[*widgets.Button]

	reading *fyne.Container
	text    *widgets.Text
	steps   *widgets.Repeat[*widgets.Button]

	// facts are all that stands between the name and the buttons. A narrow row keeps only its choice of them.
	facts, figures *fyne.Container
	wide           bool
	row            Row
}

func newRowLine() *rowLine {
	const nameWidth, detailWidth, buttonWidth, roomForDetail, iconSize, indent = 124, 96, 104, 430, 16, 38
	l := &rowLine{
		tile: widgets.NewTile("", nil), icon: widgets.NewIcon(widgets.DiamondIcon, widgets.Dim, iconSize), branch: widgets.NewIcon(widgets.BranchIcon, widgets.Dim, iconSize),
		heading: widgets.NewText("", widgets.Caption.In(widgets.Dim)).Lines(1), name: widgets.NewText("", widgets.Strong).Lines(1),
		detail: Small("").Lines(1), count: Caption(""), pips: widgets.NewPips(12), text: widgets.NewText("", widgets.Body).Lines(12),
	}
	l.buttons = widgets.NewRepeat(widgets.Row(widgets.SmallGap), func(int) (*widgets.Button, fyne.CanvasObject) {
		button := widgets.NewButton("", nil).Snug()
		return button, widgets.Wide(buttonWidth, button)
	})
	l.steps = NewButtons(widgets.Flow(widgets.SmallGap))
	l.choice = widgets.NewMenuButton("", func() []*fyne.MenuItem { return l.row.Choice.Items() }).As(widgets.Quiet).Snug()
	l.more = widgets.NewMenuButton("", func() []*fyne.MenuItem { return l.row.Menu() }).As(widgets.Quiet)
	l.more.Hint("More")

	name := widgets.Row(2, l.branch, widgets.Grow(l.name))
	l.figures = widgets.Row(8, widgets.Grow(l.detail), l.count, l.pips)
	l.facts = widgets.Stretch(detailWidth, 1.7, widgets.Row(0, widgets.Grow(l.figures), l.choice))
	saying := l.tile.Under(6, 0, widgets.Row(8, widgets.Wide(iconSize, l.icon), widgets.Stretch(nameWidth, 0.3, name), l.facts))
	l.reading = widgets.Row(0, widgets.Wide(indent), widgets.Grow(widgets.Pad(0, 4, widgets.Column(widgets.SmallGap, l.text, l.steps.View))), widgets.Wide(widgets.Gap))
	l.reading.Hide()
	l.heading.Hide()
	resized := func(size fyne.Size) {
		l.wide = size.Width >= roomForDetail
		l.fitFacts()
	}
	l.view = widgets.Reflow(resized, widgets.Column(0,
		widgets.Pad(14, 0, l.heading),
		widgets.Pad(8, 0, widgets.Tall(rowHeight, widgets.Columns(4, widgets.Grow(saying), l.buttons.View, l.more))),
		l.reading))
	// The list measures a row before it gives it a width.
	l.view.Resize(fyne.NewSize(roomForDetail, RowPitch))
	return l
}

func (l *rowLine) fitFacts() {
	widgets.Reveal(l.wide, l.figures)
	widgets.Reveal(l.wide || l.choice.Visible(), l.facts)
}

func (l *rowLine) show(row Row, picked, open bool) {
	l.row, l.tile.OnTapped = row, row.Open
	l.tile.Hint(words.When(row.Read == nil, row.Hint))
	l.tile.Light(picked || open)
	l.icon.Set(row.Icon, row.Ink)
	widgets.Reveal(!row.Indented, l.icon)
	widgets.Reveal(row.Indented, l.branch)
	l.name.Set(words.OneLine(row.Name))
	l.detail.Set(words.OneLine(row.Detail))
	hasPips := row.Most > 0 && row.Most <= mostRowPips
	l.count.Say(words.When(!hasPips, row.Count))
	l.pips.Set(row.Left, row.Most)
	widgets.Reveal(hasPips, l.pips)
	l.choice.SetLabel(row.Choice.Label)
	widgets.Reveal(row.Choice.Label != "", l.choice)
	l.fitFacts()
	for i, button := range l.buttons.Take(len(row.Buttons)) {
		row.Buttons[i](button)
	}
	widgets.Reveal(row.Menu != nil, l.more)
	widgets.Reveal(open, l.reading)
	if open {
		l.read(row.Read())
	}
}

func (l *rowLine) read(reading Reading) {
	l.text.Say(words.Visible(reading.Text))
	for i, button := range l.steps.Take(len(reading.Steps)) {
		step := reading.Steps[i]
		Press(step.Label, "", step.Action)(button)
		button.Block(words.When(step.Disabled, "That cannot be done just now."))
	}
}
