package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// List draws only the rows in view. The focus goes to their controls, and the list scrolls ahead of it.
type List struct {
	widget.List
	// showing has the index that each holder of a row last stood for.
	showing map[*fyne.Container]int
	// sample is the row that Fyne measures. It asks for one at each refresh, and would keep every new one.
	sample    fyne.CanvasObject
	measuring bool
}

// NewList reuses rows, so fill must set all of one.
func NewList(length func() int, newRow func() fyne.CanvasObject, fill func(index int, row fyne.CanvasObject)) *List {
	l := &List{showing: make(map[*fyne.Container]int)}
	l.Length = length
	l.CreateItem = func() fyne.CanvasObject {
		if !l.measuring {
			return container.NewStack()
		}
		l.measuring = false
		if l.sample == nil {
			l.sample = newRow()
		}
		return l.sample
	}
	l.UpdateItem = func(index int, item fyne.CanvasObject) {
		holder := item.(*fyne.Container)
		if len(holder.Objects) == 0 {
			holder.Objects = []fyne.CanvasObject{l.spareRow(index, newRow)}
			holder.Objects[0].Resize(holder.Size())
		}
		l.showing[holder] = index
		fill(index, holder.Objects[0])
		Settle(holder.Objects[0])
	}
	l.ExtendBaseWidget(l)
	return l
}

// spareRow takes over the row of a holder that last stood for the same index, and so is out of sight. Fyne forgets
// such holders at each garbage collection, and rows are slow to build and are never freed.
func (l *List) spareRow(index int, newRow func() fyne.CanvasObject) fyne.CanvasObject {
	for holder, stoodFor := range l.showing {
		if stoodFor == index {
			row := holder.Objects[0]
			holder.Objects = nil
			delete(l.showing, holder)
			return row
		}
	}
	return newRow()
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
