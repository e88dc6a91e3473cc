package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Bar is one bar of a Chart, with words under and over it.
type Bar struct {
	Under, Over string
	Height      float64
	Lit         bool
}

// Chart is a bar chart. Where the words would collide, it shows every few.
type Chart struct {
	widget.BaseWidget
	bars   []Bar
	height float32
}

// NewChart makes an empty chart of a height.
func NewChart(height float32) *Chart {
	c := &Chart{height: height}
	c.ExtendBaseWidget(c)
	return c
}

// Set changes the bars.
func (c *Chart) Set(bars []Bar) {
	c.bars = bars
	c.Refresh()
}

// CreateRenderer is for Fyne.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	return render(c, fixedSize(0, c.height), c.draw)
}

func (c *Chart) draw(size fyne.Size) (objects []fyne.CanvasObject) {
	if len(c.bars) == 0 || size.Width <= 0 {
		return nil
	}
	over := Style{11, fyne.TextStyle{}, Dim}
	highest, underWidth, overWidth := 0.0, float32(0), float32(0)
	for _, bar := range c.bars {
		highest = max(highest, bar.Height)
		underWidth, overWidth = max(underWidth, Small.measure(bar.Under).Width), max(overWidth, over.measure(bar.Over).Width)
	}
	pitch, line := size.Width/float32(len(c.bars)), Small.lineHeight()
	floor, every := size.Height-line-2, 1+int((underWidth+3)/pitch)
	label := func(text string, style Style, middle, top float32) {
		drawn := &canvas.Text{}
		width := write(drawn, text, style).Width
		drawn.Move(fyne.NewPos(max(0, min(middle-width/2, size.Width-width)), top))
		objects = append(objects, drawn)
	}
	for i, bar := range c.bars {
		ink, under, above := Line, Small, over
		if bar.Lit {
			ink, under, above = GoldFill, Small.In(Plain).Bold(), over.In(Plain)
		}
		middle, width := (float32(i)+0.5)*pitch, min(44, pitch*0.78)
		height := max(1, (floor-line)*float32(bar.Height/highest))
		box := &canvas.Rectangle{}
		paint(box, ink, noInk, 0, min(3, height/2, width/2))
		place(box, middle-width/2, floor-height, width, height)
		objects = append(objects, box)
		if i%every == 0 {
			label(bar.Under, under, middle, floor+2)
		}
		if overWidth <= pitch {
			label(bar.Over, above, middle, floor-height-line)
		}
	}
	return objects
}
