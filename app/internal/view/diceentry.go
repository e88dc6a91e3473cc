package view

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/widgets"
)

// diceEntry takes what real dice show, for a question that waits on them.
type diceEntry struct {
	controls []fyne.CanvasObject
	// answering marks a change that comes of a typed face.
	answering bool

	ui       *UI
	question session.Question
	refused  func(problem string)
	face     *widgets.Entry
}

func newDiceEntry(ui *UI, refused func(problem string)) *diceEntry {
	d := &diceEntry{ui: ui, refused: refused, face: widgets.NewNumberEntry("")}
	d.face.OnEnter = d.take
	d.controls = []fyne.CanvasObject{
		widgets.Row(widgets.SmallGap, d.face, widgets.NewButton("Enter", d.take).As(widgets.Main)),
		widgets.Row(widgets.SmallGap,
			widgets.NewButton("Roll it for me", func() { ui.Refuse(d.question.RollForMe()) }),
			widgets.NewButton("Cancel", func() { ui.Refuse(d.question.Cancel()) })),
	}
	return d
}

func (d *diceEntry) show(question session.Question) {
	d.question = question
	widgets.Reveal(question.Kind == action.AskRoll, d.controls...)
}

func (d *diceEntry) focus() {
	if d.question.Kind == action.AskRoll && d.ui.Window.Canvas().Overlays().Top() == nil {
		d.ui.Focus(d.face)
	}
}

func (d *diceEntry) take() {
	face, err := dice.ParseFace(d.face.Text)
	d.face.Set("")
	if err == nil {
		d.answering = true
		err = d.question.Answer(action.Face{Face: face})
		d.answering = false
	}
	if err != nil {
		d.refused(Problem(err))
	}
	if d.question.Kind == action.AskRoll {
		d.focus()
		return
	}
	// Someone who is typing in dice may well type one too many, which must land nowhere.
	widgets.Escape(d.ui.Window.Canvas())
}
