package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Gauge is a bar that shows a share of a whole.
type Gauge struct {
	widget.BaseWidget
	share        float64
	ink, channel Ink
	height       float32
}

// NewGauge fills a channel from the left. A share past 1 shows its excess in gold.
func NewGauge(ink Ink, height float32) *Gauge {
	g := &Gauge{ink: ink, channel: track, height: height}
	g.ExtendBaseWidget(g)
	return g
}

// Set changes the share.
func (g *Gauge) Set(share float64) { update(g, &g.share, max(0, share)) }

// CreateRenderer is for Fyne.
func (g *Gauge) CreateRenderer() fyne.WidgetRenderer {
	channel, bar := &canvas.Rectangle{}, &canvas.Rectangle{}
	return render(g, fixedSize(0, g.height), func(size fyne.Size) []fyne.CanvasObject {
		share, behind := g.share, g.channel
		if share > 1 {
			share, behind = 1/share, GoldFill
		}
		top, width := (size.Height-g.height)/2, max(4, size.Width*float32(share))
		paint(channel, behind, noInk, 0, g.height/2)
		place(channel, 0, top, size.Width, g.height)
		paint(bar, g.ink, noInk, 0, min(g.height, width)/2)
		place(bar, 0, top, width, g.height)
		if share == 0 {
			return []fyne.CanvasObject{channel}
		}
		return []fyne.CanvasObject{channel, bar}
	})
}
