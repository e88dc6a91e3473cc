package printshop

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/widgets"
)

// press writes the PDF, with progress and a way to cancel.
type press struct {
	desk         *desk.Desk
	order        func() order
	view         fyne.CanvasObject
	where        *widgets.Text
	gauge        *widgets.Gauge
	save, cancel *widgets.Button
	// stop is nil unless a PDF is being written.
	stop context.CancelFunc
}

func newPress(d *desk.Desk, order func() order) *press {
	p := &press{desk: d, order: order, where: widgets.NewText("", widgets.Small).Lines(2), gauge: widgets.NewGauge(widgets.GoldFill, 8)}
	p.save = widgets.NewButton("Save and open the PDF", p.start).As(widgets.Main).With(theme.DocumentPrintIcon())
	p.cancel = widgets.NewButton("Cancel", func() { p.stop() })
	p.view = widgets.Row(widgets.Gap, widgets.Grow(p.where, p.gauge), p.cancel, p.save)
	return p
}

func (p *press) offer(o order) {
	busy := p.stop != nil
	if p.save.Block(o.lack()); busy {
		p.save.Block("A PDF is being written.")
	}
	p.where.Set("Saves into " + p.desk.SheetsFolder())
	widgets.Reveal(busy, p.gauge, p.cancel)
	widgets.Reveal(!busy, p.where)
	p.desk.Settle()
}

func (p *press) start() {
	o, folder := p.order(), p.desk.SheetsFolder()
	if p.stop != nil || o.lack() != "" {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	p.stop = stop
	p.gauge.Set(0)
	p.offer(o)
	var path string
	progress := desk.Report(p.desk, p.gauge.Set)
	desk.Compute(p.desk, func() ([]string, error) {
		job, err := o.job(ctx)
		if err := cmp.Or(err, store.MakeFolder(folder)); err != nil {
			return nil, err
		}
		path = filepath.Join(folder, job.FileName())
		return job.Write(ctx, path, progress)
	}, func(warnings []string, err error) {
		stop()
		p.stop = nil
		p.offer(p.order())
		switch {
		case errors.Is(err, context.Canceled):
			p.desk.Tell("Cancelled. No file was changed.")
		case err != nil:
			p.desk.Warn(err)
		default:
			p.desk.Present(path, warnings)
		}
	})
}
