package widgets

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/srwiley/rasterx"

	"unbowed/assets/pen"
)

// Still has every die land at once.
var Still bool

// Die is a die that has landed, or the outline of one still to be rolled.
type Die struct {
	widget.BaseWidget
	sides, face int
	ink         Ink
	// void marks a face that did not count.
	void bool
	side float32
	// landed runs from below 0, still in the hand, to 1.
	landed   float32
	tumble   *fyne.Animation
	onLanded func()
}

// NewDie makes a gold die of a size.
func NewDie(side float32) *Die {
	d := &Die{side: side, ink: Gold, landed: 1}
	d.ExtendBaseWidget(d)
	return d
}

// Set shows a face, or for 0 the die itself.
func (d *Die) Set(sides, face int) {
	update(d, &d.sides, sides)
	update(d, &d.face, face)
}

// SetSide changes the size.
func (d *Die) SetSide(side float32) { update(d, &d.side, side) }

// Tone is the ink of the edges once the die has landed.
func (d *Die) Tone(ink Ink) { update(d, &d.ink, ink) }

// Void greys a face that was rolled again.
func (d *Die) Void(void bool) { update(d, &d.void, void) }

// Tumble rolls the die onto its face, after that many others have landed. A larger die rolls for longer.
func (d *Die) Tumble(after int, landed func()) {
	d.onLanded = nil
	d.Land()
	d.onLanded = landed
	if Still {
		d.Land()
		return
	}
	turns, each := float32(after+1), time.Duration(240+2*d.side)*time.Millisecond
	update(d, &d.landed, 1-turns)
	d.tumble = fyne.NewAnimation(time.Duration(turns)*each, func(done float32) {
		update(d, &d.landed, 1-turns*(1-done))
		if done == 1 {
			d.Land()
		}
	})
	d.tumble.Curve = fyne.AnimationLinear
	d.tumble.Start()
}

// Land ends any tumble at once.
func (d *Die) Land() {
	if d.tumble != nil {
		d.tumble.Stop()
	}
	landed := d.onLanded
	d.tumble, d.onLanded = nil, nil
	update(d, &d.landed, 1)
	if landed != nil {
		landed()
	}
}

// dieLook is all that a die's picture depends on.
type dieLook struct {
	shape      dieShape
	body, edge color.Color
	// aloft is 1 as the die leaves the hand, and 0 at rest.
	aloft, weight float64
}

func (l *dieLook) picture(width, height int) image.Image {
	bounce := math.Abs(math.Sin(2.5*math.Pi*l.aloft)) * l.aloft
	pose := rasterx.Identity.Translate(50, 50-14*bounce).Scale(1-0.3*bounce, 1-0.3*bounce).Rotate(-3 * math.Pi * l.aloft * l.aloft)
	outline, front := pen.Trace(l.shape.outline, pose), pen.Trace(l.shape.front, pose)
	p := pen.New(width, height, float64(width)/100)
	p.Fill(outline, l.body)
	p.Fill(front, faded(l.edge, 0.12))
	p.Stroke(pen.Trace(l.shape.front+l.shape.edges, pose), l.weight/3, faded(l.edge, 0.4))
	p.Stroke(outline, l.weight, l.edge)
	return p.Picture
}

// faded is a colour at a share of its strength.
func faded(colour color.Color, share float64) color.NRGBA {
	thin := color.NRGBAModel.Convert(colour).(color.NRGBA)
	thin.A = uint8(float64(thin.A) * share)
	return thin
}

// marking is what stands on the die, and the ink of its edges.
func (d *Die) marking() (text string, style Style, edge Ink) {
	// Sides beyond those of any numbered die stand for a Fudge die.
	const mostSides, leastLegible = 1000, 11
	text, style, edge = strconv.Itoa(d.face), Style{shapeOf(d.sides).number, boldFace, Plain}, d.ink
	switch {
	case d.face == 0 || d.landed <= 0:
		text, style.ink = "d"+strconv.Itoa(d.sides), d.ink
		if d.sides > mostSides {
			text = "dF"
		}
	case d.landed < 1:
		text, edge = "", Dim
	case d.void:
		style.ink, edge = Dim, Line
	}
	if len(text) > 2 {
		style.size *= 0.75
	}
	style.size = max(leastLegible, float32(int(style.size*d.side/100)))
	return text, style, edge
}

// CreateRenderer is for Fyne.
func (d *Die) CreateRenderer() fyne.WidgetRenderer {
	drawn := &dieLook{}
	body, number := canvas.NewRaster(drawn.picture), &canvas.Text{}
	return render(d, func() fyne.Size { return fyne.NewSquareSize(d.side) }, func(size fyne.Size) []fyne.CanvasObject {
		text, style, edge := d.marking()
		look := dieLook{shapeOf(d.sides), theme.Color(theme.ColorNameInputBackground), theme.Color(edge), 0, 2.6 + 60/float64(d.side)}
		if d.landed > 0 {
			look.aloft = float64(1 - d.landed)
		}
		if look != *drawn {
			*drawn = look
			body.Refresh()
		}
		place(body, (size.Width-d.side)/2, (size.Height-d.side)/2, d.side, d.side)
		writeCentred(number, text, style, size)
		number.Move(number.Position().AddXY(0, look.shape.drop*d.side/100))
		return []fyne.CanvasObject{body, number}
	})
}
