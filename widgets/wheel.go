package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// wheel lies over a field, whose own scroll would swallow every turn of the mouse wheel.
type wheel struct {
	widget.BaseWidget
	field *Entry
}

func newWheel(field *Entry) *wheel {
	w := &wheel{field: field}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return render(w, fixedSize(0, 0), func(fyne.Size) []fyne.CanvasObject { return nil })
}

// Scrolled turns the innermost scroll that has somewhere to go.
func (w *wheel) Scrolled(event *fyne.ScrollEvent) {
	if w.field.area != nil && turn(w.field.area.scroll, event) {
		return
	}
	if stage := stageOf(w.field); stage != nil {
		turnAround(stage.content, w.field, event)
	}
}

func turn(scroll *container.Scroll, event *fyne.ScrollEvent) (moved bool) {
	was := scroll.Offset
	scroll.Scrolled(event)
	return scroll.Offset != was
}

func turnAround(root, field fyne.CanvasObject, event *fyne.ScrollEvent) (moved bool) {
	switch root := root.(type) {
	case *fyne.Container:
		for _, child := range root.Objects {
			if holds(child, field) {
				return turnAround(child, field, event)
			}
		}
	case *container.Scroll:
		return turnAround(root.Content, field, event) || turn(root, event)
	}
	return false
}
