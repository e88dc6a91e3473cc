package houserules

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/rulesfile"
	"unbowed/rules/valid"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// trial shows how a draft would play, or what is wrong with it. It works on one draft at a time, aside, and skips any that a later one replaces.
type trial struct {
	ui                    *view.UI
	view                  fyne.CanvasObject
	problem, sample, odds *widgets.Text
	// blame may show a mistake in a better place, and is also told when there is none.
	blame func(valid.Mistake) (shown bool)

	busy bool
	next func() (outlook, error)
}

const outlookHeight = 90

func newTrial(ui *view.UI, blame func(valid.Mistake) bool) *trial {
	t := &trial{ui: ui, blame: blame, problem: widgets.NewText("", widgets.Body.In(widgets.Harm)), sample: view.Small("").Lines(4), odds: view.Small("")}
	t.problem.Hide()
	// Room is kept for the outlook, so that the dialog does not move as it arrives.
	t.view = widgets.Column(4, widgets.Rule(), t.problem, widgets.Tall(outlookHeight, widgets.Column(4, t.sample, t.odds)))
	return t
}

func (t *trial) run(d *rulesfile.Draft, try func(*creation.Draft)) {
	text, err := d.Text()
	if err != nil {
		t.show(outlook{}, err)
		return
	}
	t.next = func() (outlook, error) { return foresee(text, try) }
	t.work()
}

func (t *trial) work() {
	if t.busy || t.next == nil {
		return
	}
	job := t.next
	t.busy, t.next = true, nil
	view.Compute(t.ui, job, func(result outlook, err error) {
		t.busy = false
		if t.next == nil {
			t.show(result, err)
		}
		t.work()
	})
}

func (t *trial) show(result outlook, err error) {
	mistake := valid.Blame(err)
	t.problem.Say(words.When(!t.blame(mistake), describeMistake(mistake)))
	// With a mistake, the last outlook stays, so that the dialog keeps its size.
	if err == nil {
		t.sample.Set(result.sample)
		t.odds.Set(result.odds)
	}
}

// describeMistake leaves out the line, since the editor shows no text.
func describeMistake(m valid.Mistake) string {
	if m.Row == "" {
		return view.Problem(m.Cause)
	}
	return "In the " + m.Table + " " + m.Row + ", " + m.Cause.Error() + "."
}
