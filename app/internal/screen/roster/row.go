package roster

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// row shows one character. The list reuses rows, so show sets every field.
type row struct {
	entry                 store.Entry
	view                  *fyne.Container
	avatar                *view.Face
	name, summary, points *widgets.Text
	gauge                 *widgets.Gauge
	state, waiting        *widgets.Badge
	more, restore         *widgets.Button
}

func (s *Screen) newRow() fyne.CanvasObject {
	r := &row{
		avatar: view.NewFace(s.ui, 44), name: widgets.NewText("", widgets.Heading.In(widgets.Plain)).Lines(1),
		summary: widgets.NewText("", widgets.Small).Lines(1), points: widgets.NewLabel("", widgets.Small),
		gauge: widgets.NewGauge(widgets.HarmFill, 6), state: widgets.NewBadge(), waiting: widgets.NewBadge(),
	}
	r.more = widgets.NewButton("More", func() { r.more.DropMenu(s.menu(r.entry)) }).As(widgets.Quiet).With(theme.MoreVerticalIcon())
	r.restore = widgets.NewButton("Restore", func() { s.restore(r.entry.Path) })
	r.view = widgets.NewTile(widgets.Surface, func() { s.open(r.entry) }).Under(widgets.Gap, 9, widgets.Row(widgets.Gap+4,
		r.avatar.Avatar, widgets.Grow(widgets.Column(0, r.name, r.summary)), r.waiting.View,
		widgets.Wide(130, widgets.Column(3, r.points, r.gauge)),
		widgets.Wide(120, widgets.Row(0, r.state.View)), r.more, r.restore))
	// The list sizes its rows by one that has never been laid out.
	r.view.Resize(fyne.NewSize(700, 0))
	s.rows[r.view] = r
	return r.view
}

func (r *row) show(entry store.Entry, inBin bool) {
	r.entry = entry
	r.avatar.Show(view.ListedLikeness(entry))
	r.name.Set(words.OneLine(entry.Name))
	summary := entry.Race + " · " + entry.Classes
	if entry.Twin {
		summary = "Saved " + entry.Saved.Local().Format("2 Jan 2006, 15:04") + " in " + filepath.Base(entry.Path)
	}
	r.summary.Set(words.OneLine(summary))
	r.points.Set(fmt.Sprintf("%s of %d", words.Number(entry.Points), entry.MaxPoints))
	r.gauge.Set(float64(entry.Points) / float64(max(1, entry.MaxPoints)))
	r.state.Say(words.Shorten(entry.Condition, 14), view.StateInk(entry.Status, entry.InDanger))
	r.waiting.Say("Question waiting", widgets.Gold)
	widgets.Reveal(entry.Waiting && !inBin, r.waiting.View)
	widgets.Reveal(inBin, r.restore)
	widgets.Reveal(!inBin, r.more)
}
