package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

// tooLong reports a line for which Fyne, which measures and draws all of it at each key, would be slow.
func (e *Entry) tooLong(text string) bool {
	const longestLine = 1000
	return e.area == nil && len(text) > longestLine
}

// useArea hands a field of one line over to an area, for good.
func (e *Entry) useArea(cursor int) {
	e.area = newArea(e, 1)
	surface := canvasOf(e)
	if surface != nil && surface.Focused() == fyne.Focusable(e) {
		e.Entry.FocusLost()
		e.area.focused = true
	}
	e.Refresh()
	e.area.moveTo(cursor, false)
}

// lineRenderer is Fyne's, until the field is given an area.
type lineRenderer struct {
	fyne.WidgetRenderer
	field   *Entry
	wheel   *wheel
	swapped bool
}

func (r *lineRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.wheel)
}

func (r *lineRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.wheel.Resize(size)
	if r.slant() {
		r.WidgetRenderer.Refresh()
	}
}

// slant sets an empty field in italics, since Fyne gives a placeholder the style of the text. It reports a change.
func (r *lineRenderer) slant() bool {
	was := r.field.TextStyle.Italic
	r.field.TextStyle.Italic = r.field.Text == ""
	return was != r.field.TextStyle.Italic
}

func (r *lineRenderer) Refresh() {
	if r.field.area != nil && !r.swapped {
		r.Destroy()
		r.WidgetRenderer, r.swapped = r.field.area.frame(), true
		r.Layout(r.field.Size())
	}
	r.slant()
	r.WidgetRenderer.Refresh()
}
