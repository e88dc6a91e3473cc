package printing

import (
	"context"
	"fmt"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"unbowed/app/internal/view"
	"unbowed/export"
	"unbowed/widgets"
)

// zoomMargin leaves room for the scroll bar beside an enlarged page.
const zoomMargin = 14

// preview shows one page at a time, whole or as wide as there is room for.
type preview struct {
	ui               *view.UI
	view             fyne.CanvasObject
	whole, large     *canvas.Image
	scroller         *widgets.Scroller
	place            *widgets.Text
	nothing, warning *widgets.Text
	back, next, zoom *widgets.Button

	pages  export.Pages
	number int
	zoomed bool
	room   fyne.Size
	// cancel stops the layout under way. Drawing allows one job at a time, and wanted is what it should draw.
	cancel  context.CancelFunc
	drawing bool
	wanted  int
}

func newPreview(ui *view.UI) *preview {
	p := &preview{
		ui: ui, cancel: func() {}, place: widgets.NewLabel("", widgets.Small),
		whole: &canvas.Image{FillMode: canvas.ImageFillContain}, large: &canvas.Image{FillMode: canvas.ImageFillContain},
		nothing: widgets.NewText("", widgets.Body.In(widgets.Dim)).Aligned(fyne.TextAlignCenter),
		warning: widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(3),
	}
	p.back = widgets.NewButton("Previous", func() { p.turn(p.number - 1) }).As(widgets.Quiet)
	p.next = widgets.NewButton("Next", func() { p.turn(p.number + 1) }).As(widgets.Quiet)
	p.zoom = widgets.NewButton("Enlarge", func() {
		p.zoomed = !p.zoomed
		p.turn(p.number)
	}).As(widgets.Quiet)
	p.scroller = widgets.NewScroller(zoomMargin, p.large)
	desktop := widgets.Reflow(func(room fyne.Size) {
		if room != p.room {
			p.room = room
			p.redraw()
		}
	}, widgets.Stack(p.whole, p.scroller.View, widgets.Pad(widgets.Gap, 60, p.nothing)))
	p.view = widgets.Column(widgets.SmallGap,
		widgets.Row(widgets.SmallGap, widgets.NewLabel("Preview", widgets.Heading), widgets.Grow(), p.back, p.place, p.next, p.zoom),
		widgets.Grow(widgets.NewBackdrop(widgets.Raised), widgets.Pad(0, widgets.SmallGap, desktop)), p.warning)
	p.take(export.Pages{}, "")
	return p
}

func (p *preview) lay(o order) {
	p.cancel()
	if o.lack != "" {
		p.take(export.Pages{}, o.lack)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	p.cancel = cancel
	view.Compute(p.ui, func() (export.Pages, error) {
		job, err := o.job(ctx)
		if err != nil {
			return export.Pages{}, err
		}
		return job.Lay(ctx, nil)
	}, func(pages export.Pages, err error) {
		if ctx.Err() == nil {
			p.take(pages, view.Problem(err))
		}
	})
}

func (p *preview) take(pages export.Pages, problem string) {
	if pages.Count() != p.pages.Count() {
		p.number = 0
	}
	p.pages = pages
	p.nothing.Say(problem)
	p.warning.Say(strings.Join(pages.Warnings, " "))
	p.turn(p.number)
}

func (p *preview) turn(number int) {
	count := p.pages.Count()
	p.number = number
	p.place.Set(fmt.Sprintf("Page %d of %d", number+1, count))
	p.back.Block("")
	if number == 0 {
		p.back.Block("This is the first page.")
	}
	p.next.Block("")
	if number+1 >= count {
		p.next.Block("This is the last page.")
	}
	p.zoom.SetLabel("Enlarge")
	if p.zoomed {
		p.zoom.SetLabel("Whole page")
	}
	widgets.Reveal(count > 0, p.back, p.place, p.next, p.zoom)
	widgets.Reveal(count > 0 && !p.zoomed, p.whole)
	widgets.Reveal(count > 0 && p.zoomed, p.scroller.View)
	p.redraw()
}

// redraw draws at the size that the page is shown in, which keeps small print sharp.
func (p *preview) redraw() {
	p.wanted++
	if p.drawing || p.pages.Count() == 0 || p.room.Width <= 2*zoomMargin || p.room.Height <= 0 {
		return
	}
	pages, number, turn, aspect := p.pages, p.number, p.wanted, float32(p.pages.Aspect())
	width := min(p.room.Width, p.room.Height/aspect)
	if p.zoomed {
		width = p.room.Width - 2*zoomMargin
	}
	pixels, _ := p.ui.Window.Canvas().PixelCoordinateForPosition(fyne.NewPos(width, 0))
	p.drawing = true
	view.Compute(p.ui, func() (image.Image, error) { return pages.Image(number, max(1, pixels)), nil }, func(page image.Image, _ error) {
		p.drawing = false
		if turn != p.wanted {
			p.redraw()
			return
		}
		p.large.SetMinSize(fyne.NewSize(0, width*aspect))
		for _, shown := range []*canvas.Image{p.whole, p.large} {
			shown.Image = page
			shown.Refresh()
		}
	})
}
