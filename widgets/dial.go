package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// MoonIcon stands for playing alone.
var MoonIcon = pathIcon("moon", "M10 2.5A9.7 9.7 0 1 0 21.5 14A8.2 8.2 0 0 1 10 2.5Z")

// Dial is a ring of segments that fill clockwise from the top.
type Dial struct {
	widget.BaseWidget
	filled, segments int
	side             float32
}

// NewDial makes a ring of a size.
func NewDial(side float32) *Dial {
	d := &Dial{side: side}
	d.ExtendBaseWidget(d)
	return d
}

// Set fills some of the segments.
func (d *Dial) Set(filled, segments int) {
	update(d, &d.segments, segments)
	update(d, &d.filled, filled)
}

// CreateRenderer is for Fyne.
func (d *Dial) CreateRenderer() fyne.WidgetRenderer {
	const parting = 4 // degrees at each end of a segment
	var arcs []*canvas.Arc
	return render(d, fixedSize(d.side, d.side), func(size fyne.Size) (objects []fyne.CanvasObject) {
		for i := range d.segments {
			if i == len(arcs) {
				arcs = append(arcs, &canvas.Arc{CutoutRatio: 0.45})
			}
			ink, each := track, 360/float32(d.segments)
			if d.filled == d.segments {
				ink = HarmFill
			} else if i < d.filled {
				ink = GoldFill
			}
			arc := arcs[i]
			arc.StartAngle, arc.EndAngle, arc.FillColor = float32(i)*each+parting, float32(i+1)*each-parting, theme.Color(ink)
			place(arc, (size.Width-d.side)/2, (size.Height-d.side)/2, d.side, d.side)
			objects = append(objects, arc)
		}
		return objects
	})
}
