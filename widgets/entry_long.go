package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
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
	hint    canvas.Text
	ring    canvas.Rectangle
	swapped bool
}

func (r *lineRenderer) Objects() []fyne.CanvasObject {
	objects := append(slices.Clip(r.WidgetRenderer.Objects()), &r.hint, r.wheel)
	if r.field.faulty {
		objects = append(objects, &r.ring)
	}
	return objects
}

func (r *lineRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.wheel.Resize(size)
	r.ring.Resize(size)
	r.showHint(size)
}

func (r *lineRenderer) showHint(size fyne.Size) {
	style, margin := Quoted.In(Dim), theme.InnerPadding()
	r.hint.Hidden = r.field.Text != "" || r.field.area != nil || r.field.PlaceHolder == ""
	if !r.hint.Hidden {
		write(&r.hint, style.Fit(r.field.PlaceHolder, size.Width-margin), style)
		r.hint.Move(fyne.NewSquareOffsetPos(margin))
	} else if after := r.field.After; after != "" && r.field.area == nil {
		taken := write(&r.hint, after, Small)
		r.hint.Move(fyne.NewPos(size.Width-margin-taken.Width, (size.Height-taken.Height)/2))
		r.hint.Hidden = r.hint.Position().X < margin+Body.Width(r.field.Text)+2
	}
}

func (r *lineRenderer) Refresh() {
	if r.field.area != nil && !r.swapped {
		r.Destroy()
		r.WidgetRenderer, r.swapped = r.field.area.frame(), true
		r.Layout(r.field.Size())
	}
	r.showHint(r.field.Size())
	paint(&r.ring, noInk, Harm, 3, controlRadius)
	r.WidgetRenderer.Refresh()
}
