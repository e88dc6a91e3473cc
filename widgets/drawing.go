package widgets

import (
	"slices"

	"unbowed/assets/direction"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// drawing is the renderer of every widget here. It has no state of its own:
// draw sets the whole look from the widget's fields, and gives the objects.
type drawing struct {
	widget  fyne.Widget
	least   func() fyne.Size
	draw    func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
}

func render(w fyne.Widget, least func() fyne.Size, draw func(fyne.Size) []fyne.CanvasObject) fyne.WidgetRenderer {
	return &drawing{widget: w, least: least, draw: draw, objects: draw(w.Size())}
}

func (d *drawing) Destroy()                     {}
func (d *drawing) MinSize() fyne.Size           { return d.least() }
func (d *drawing) Objects() []fyne.CanvasObject { return d.objects }
func (d *drawing) Layout(size fyne.Size)        { d.objects = d.draw(size) }

func (d *drawing) Refresh() {
	d.Layout(d.widget.Size())
	canvas.Refresh(d.widget)
	relayout()
}

func fixedSize(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(width, height) }
}

func place(o fyne.CanvasObject, x, y, width, height float32) {
	rewraps := o.Size().Width != width
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
	// Prose and fields tell their height only for the width that they have.
	if _, isWidget := o.(fyne.Widget); isWidget && rewraps {
		forgetMeasurements()
	}
}

// paint fills a rounded rectangle and gives it any outline.
func paint(r *canvas.Rectangle, fill, outline Ink, weight, radius float32) {
	r.FillColor, r.StrokeColor, r.CornerRadius = theme.Color(fill), theme.Color(outline), radius
	r.StrokeWidth = weight
	if outline == noInk {
		r.StrokeWidth = 0
	}
}

// write sets a line of text at its natural size, and gives that size.
func write(t *canvas.Text, text string, style Style) fyne.Size {
	t.Text, t.TextSize, t.TextStyle, t.Color = direction.ForScreen(text), style.size, style.face, theme.Color(style.ink)
	t.FontSource = style.source(text)
	size := style.measure(text)
	t.Resize(size)
	return size
}

// writeCentred puts a line of text in the middle of an area.
func writeCentred(t *canvas.Text, text string, style Style, area fyne.Size) {
	size := write(t, text, style)
	t.Move(fyne.NewPos((area.Width-size.Width)/2, (area.Height-size.Height)/2))
}

// update sets a widget's field, and redraws only if that changed it.
func update[T comparable](w fyne.Widget, field *T, value T) {
	if *field != value {
		*field = value
		w.Refresh()
	}
}

// Reveal shows or hides objects.
func Reveal(shown bool, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		switch {
		case shown == o.Visible():
			continue
		case shown:
			o.Show()
		default:
			o.Hide()
		}
		relayout()
	}
}

// Front shows one of a holder's views. The others stay in it, hidden, so that a change of theme reaches them.
func Front(holder *fyne.Container, view fyne.CanvasObject) {
	if !slices.Contains(holder.Objects, view) {
		holder.Objects = append(holder.Objects, view)
		relayout()
	}
	for _, other := range holder.Objects {
		Reveal(other == view, other)
	}
}
