package widgets

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const tumbleTime = 320 * time.Millisecond

// Die is a die that has landed, or the outline of one still to be rolled.
type Die struct {
	widget.BaseWidget
	sides, face int
	// void marks a face that did not count.
	void bool
	side float32
	// landed runs from below 0, still in the hand, to 1.
	landed float32
	tumble *fyne.Animation
}

// NewDie makes a die of a size.
func NewDie(side float32) *Die {
	d := &Die{side: side, landed: 1}
	d.ExtendBaseWidget(d)
	return d
}

// Set shows a face, or for 0 the die itself.
func (d *Die) Set(sides, face int) {
	update(d, &d.sides, sides)
	update(d, &d.face, face)
}

func (d *Die) name() string {
	// Sides beyond those of any numbered die stand for a Fudge die.
	const mostSides = 1000
	if d.sides > mostSides {
		return "dF"
	}
	return "d" + strconv.Itoa(d.sides)
}

// SetSide changes the size.
func (d *Die) SetSide(side float32) { update(d, &d.side, side) }

// Void greys a face that was rolled again.
func (d *Die) Void(void bool) { update(d, &d.void, void) }

// Tumble rolls the die onto its face, after that many others have landed.
func (d *Die) Tumble(after int, landed func()) {
	if d.tumble != nil {
		d.tumble.Stop()
	}
	turns := float32(after + 1)
	update(d, &d.landed, 1-turns)
	d.tumble = fyne.NewAnimation(time.Duration(turns)*tumbleTime, func(done float32) {
		update(d, &d.landed, 1-turns*(1-done))
		if done == 1 && landed != nil {
			landed()
		}
	})
	d.tumble.Curve = fyne.AnimationLinear
	d.tumble.Start()
}

// CreateRenderer is for Fyne.
func (d *Die) CreateRenderer() fyne.WidgetRenderer {
	body, number := &canvas.Polygon{Sides: 6, CornerRadius: 3}, &canvas.Text{}
	return render(d, fixedSize(d.side, d.side), func(size fyne.Size) []fyne.CanvasObject {
		text, fill, outline, style := strconv.Itoa(d.face), GoldFill, GoldFill, Style{d.side * 0.38, boldFace, onGold}
		switch {
		case d.face == 0 || d.landed <= 0:
			text, fill, outline, style = d.name(), noInk, Gold, Style{d.side * 0.26, boldFace, Gold}
		case d.landed < 1:
			text = ""
		case d.void:
			fill, outline, style.ink = Raised, Line, Dim
		}
		if len(text) > 2 && style.ink != Gold {
			style.size *= 0.8
		}
		style.size = float32(int(style.size))
		rest := 1 - max(0, d.landed)
		body.Angle, body.StrokeWidth = -240*rest*rest, 2
		body.FillColor, body.StrokeColor = theme.Color(fill), theme.Color(outline)
		place(body, (size.Width-d.side)/2, (size.Height-d.side)/2, d.side, d.side)
		writeCentred(number, text, style, size)
		return []fyne.CanvasObject{body, number}
	})
}
