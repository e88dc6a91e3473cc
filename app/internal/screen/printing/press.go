package printing

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/printjob"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/export"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// press writes the PDF, with progress and a way to cancel.
type press struct {
	ui           *view.UI
	order        func() order
	view         fyne.CanvasObject
	where        *widgets.Text
	gauge        *widgets.Gauge
	save, cancel *widgets.Button
	// stop is nil unless a PDF is being written.
	stop context.CancelFunc
}

func newPress(ui *view.UI, order func() order) *press {
	p := &press{ui: ui, order: order, where: widgets.NewText("", widgets.Small).Lines(2), gauge: widgets.NewGauge(widgets.GoldFill, 8)}
	p.save = widgets.NewButton("Save and open the PDF", p.start).As(widgets.Main).With(theme.DocumentPrintIcon())
	p.cancel = widgets.NewButton("Cancel", func() { p.stop() })
	p.view = widgets.Row(widgets.Gap, widgets.Grow(p.where, p.gauge), p.cancel, p.save)
	return p
}

func (p *press) offer(o order) {
	busy := p.stop != nil
	p.save.Block(o.lack)
	if busy {
		p.save.Block("A PDF is being written.")
	}
	p.where.Set("Saves into " + p.ui.SheetsFolder())
	widgets.Reveal(busy, p.gauge, p.cancel)
	widgets.Reveal(!busy, p.where)
}

func (p *press) start() {
	if o := p.order(); p.stop == nil && o.lack == "" {
		p.write(o)
	}
}

// write takes a free name, so that it replaces nothing and no viewer can be holding the file.
func (p *press) write(o order) {
	folder := p.ui.SheetsFolder()
	ctx, stop := context.WithCancel(context.Background())
	p.stop = stop
	p.gauge.Set(0)
	p.offer(o)
	var paths []string
	progress := view.Report(p.ui, p.gauge.Set)
	view.Compute(p.ui, func() (warnings []string, _ error) {
		job, err := o.job(ctx)
		if err := cmp.Or(err, disk.MakeFolder(folder)); err != nil {
			return nil, err
		}
		files, namesakes := job.Files(), o.readNamesakes()
		for i, file := range files {
			path := disk.FreePath(folder, file.FileNameAmong(namesakes))
			more, err := file.Write(ctx, path, func(share float64) { progress((float64(i) + share) / float64(len(files))) })
			if err != nil {
				return nil, err
			}
			paths, warnings = append(paths, path), append(warnings, more...)
		}
		return append(slices.Compact(warnings), remember(o.library, job)...), nil
	}, func(warnings []string, err error) {
		stop()
		p.stop = nil
		p.offer(p.order())
		switch {
		case errors.Is(err, context.Canceled):
			p.ui.Tell("Cancelled" + words.When(paths != nil, " after "+words.Count(len(paths), "PDF")) + ". No file was changed.")
		case err != nil:
			p.ui.Warn(err)
		case len(paths) == 1:
			p.ui.Present(paths[0], warnings)
		default:
			p.presentAll(folder, len(paths), warnings)
		}
	})
}

// presentAll opens the folder, from which the files are to be sent.
func (p *press) presentAll(folder string, count int, warnings []string) {
	p.ui.ShowFolder(folder)
	saved := words.Count(count, "PDF") + ", one for each character, are saved in " + folder
	if len(warnings) > 0 {
		p.ui.Insist(saved + "\n" + strings.Join(warnings, " "))
		return
	}
	p.ui.Tell(saved)
}

// remember keeps the values on each sheet, for the form after the game. It gives a warning if it cannot.
func remember(library store.Library, job printjob.Job) []string {
	if job.Pencil || job.Layout != export.Sheet && !job.Packet.Sheets {
		return nil
	}
	for _, doc := range job.Characters {
		if doc.Origin.Path == "" {
			continue
		}
		if err := library.SavePrinted(doc); err != nil {
			return []string{"After the game will not have the printed values. " + view.Problem(err)}
		}
	}
	return nil
}
