package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// mostPips is how many can be counted at a glance; past it, one pip stands beside the number.
const mostPips = 10

// Pips shows Valor as diamonds: solid for those held, hollow for those spent.
type Pips struct {
	widget.BaseWidget
	held, count int
	side        float32
	fill, rim   Ink
}

// NewPips makes diamonds of a size.
func NewPips(side float32) *Pips {
	p := &Pips{side: side, fill: GoldFill, rim: Gold}
	p.ExtendBaseWidget(p)
	return p
}

// Set shows some points of a maximum.
func (p *Pips) Set(held, most int) {
	if most > mostPips {
		most = 1
	}
	update(p, &p.count, most)
	update(p, &p.held, held)
}

// Tone gives the diamonds another ink than Valor's.
func (p *Pips) Tone(ink Ink) {
	update(p, &p.fill, ink)
	update(p, &p.rim, ink)
}

// pitch closes the pips up when there are many.
func (p *Pips) pitch() float32 { return min(p.side+3, 6*p.side/float32(max(1, p.count))) }

func (p *Pips) least() fyne.Size { return fyne.NewSize(p.pitch()*float32(p.count), p.side) }

// CreateRenderer is for Fyne.
func (p *Pips) CreateRenderer() fyne.WidgetRenderer {
	var diamonds [mostPips]canvas.Polygon
	return render(p, p.least, func(size fyne.Size) (objects []fyne.CanvasObject) {
		side := min(p.side, p.pitch()-1)
		for i := range p.count {
			pip, fill := &diamonds[i], noInk
			if i < p.held {
				fill = p.fill
			}
			pip.Sides, pip.CornerRadius, pip.StrokeWidth = 4, 2, 2
			pip.FillColor, pip.StrokeColor = theme.Color(fill), theme.Color(p.rim)
			place(pip, float32(i)*p.pitch(), (size.Height-side)/2, side, side)
			objects = append(objects, pip)
		}
		return objects
	})
}
