package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// List draws only the rows in view. The focus goes to their controls, and the list scrolls ahead of it.
type List struct {
	widget.List
	showing map[fyne.CanvasObject]int
	// sample is the row that Fyne measures. It asks for one at each refresh, and would keep every new one.
	sample    fyne.CanvasObject
	measuring bool
}

// NewList reuses rows, so fill must set all of one.
func NewList(length func() int, newRow func() fyne.CanvasObject, fill func(index int, row fyne.CanvasObject)) *List {
	l := &List{showing: make(map[fyne.CanvasObject]int)}
	l.Length = length
	l.CreateItem = func() fyne.CanvasObject {
		if !l.measuring {
			return newRow()
		}
		l.measuring = false
		if l.sample == nil {
			l.sample = newRow()
		}
		return l.sample
	}
	l.UpdateItem = func(index int, row fyne.CanvasObject) {
		l.showing[row] = index
		fill(index, row)
		Settle(row)
	}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer is for Fyne.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	l.measuring = l.sample == nil
	return listRenderer{l.List.CreateRenderer(), l}
}

type listRenderer struct {
	fyne.WidgetRenderer
	list *List
}

func (r listRenderer) Refresh() {
	r.list.measuring = true
	r.WidgetRenderer.Refresh()
}

// follow brings the neighbours of a control's row into view, so that Tab finds them drawn.
func (l *List) follow(control fyne.CanvasObject) bool {
	for row, index := range l.showing {
		if holds(row, control) {
			l.ScrollTo(max(0, index-1))
			l.ScrollTo(min(l.Length()-1, index+1))
			return true
		}
	}
	return false
}

// Disabled keeps Tab off the list itself, whose mark of focus the rows would cover.
func (*List) Disabled() bool { return true }

// Disable is for Fyne.
func (*List) Disable() {}

// Enable is for Fyne.
func (*List) Enable() {}
