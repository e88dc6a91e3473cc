package view

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/roll"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// diceEntry takes what real dice show, for a question that waits on them.
type diceEntry struct {
	controls []fyne.CanvasObject

	ui       *UI
	question session.Question
	refused  func(problem string)
	face     *widgets.Entry
	total    *widgets.Button
	perch    *widgets.Perch
}

func newDiceEntry(ui *UI, refused func(problem string)) *diceEntry {
	d := &diceEntry{ui: ui, refused: refused, perch: widgets.NewPerch(), face: widgets.NewNumberEntry("")}
	d.face.OnEnter, d.face.OnEscape, d.face.PlaceHolder = d.take, d.escape, "Faces"
	enter := widgets.NewButton("Enter", d.take).As(widgets.Main).Snug()
	enter.Hint("Type all the faces at once, such as 15 6, or one at a time.")
	d.total = widgets.NewButton("Total", d.offerTotals).Snug()
	d.total.Hint("Takes the number as the total, with its modifiers. So does typing =22.")
	forMe := widgets.NewButton("Roll it", func() { ui.Refuse(d.question.RollForMe()) }).Snug()
	forMe.Hint("Leaves this die to the program.")
	cancel := widgets.NewButton("Cancel", func() { ui.Refuse(d.question.Cancel()) }).Snug()
	d.controls = []fyne.CanvasObject{widgets.Row(3, widgets.Wide(64, d.face), enter, d.total), widgets.Row(3, forMe, cancel)}
	return d
}

func (d *diceEntry) show(question session.Question) {
	d.question = question
	widgets.Reveal(question.Kind == action.AskRoll, d.controls...)
	if hint := map[bool]string{true: "Total", false: "Faces"}[d.wantsTotal()]; hint != d.face.PlaceHolder {
		d.face.SetPlaceHolder(hint)
	}
	d.total.Block(words.When(!question.TakesTotal, "This die needs its face."))
}

// escape keeps the focus on a die that still waits, or the next number would be lost and the rest go to the wrong rolls.
func (d *diceEntry) escape() {
	switch {
	case d.question.IsForOwnAct():
		d.ui.Refuse(d.question.Cancel())
	case d.ui.Ordeal.Hero != nil:
		widgets.Escape(d.ui.Window.Canvas())
	default:
		d.face.Set("")
	}
}

func (d *diceEntry) focus() {
	if d.question.Kind == action.AskRoll && d.ui.Window.Canvas().Overlays().Top() == nil {
		d.ui.Focus(d.face)
	}
}

// wantsTotal reports a player at the Table, who calls out what a roll came to.
func (d *diceEntry) wantsTotal() bool { return d.ui.Session.PlayersCall && d.question.TakesTotal }

// take reads faces, or a total: one after an equals sign, or the lone number that a player calls.
func (d *diceEntry) take() {
	if strings.HasPrefix(strings.TrimSpace(d.face.Text), "=") || (d.wantsTotal() && len(strings.Fields(d.face.Text)) == 1) {
		d.takeTotal(0)
		return
	}
	faces, err := dice.ParseFaces(d.face.Text)
	d.answer(err, func() error { return d.question.AnswerFaces(faces) })
}

// offerTotals asks of a d20 whether it was a natural, which its total cannot tell.
func (d *diceEntry) offerTotals() {
	if d.question.Die.Sides != roll.D20 {
		d.takeTotal(0)
		return
	}
	d.total.DropMenu([]*fyne.MenuItem{
		fyne.NewMenuItem("That is the total", func() { d.takeTotal(0) }),
		fyne.NewMenuItem("The total, with a natural 20", func() { d.takeTotal(roll.D20) }),
		fyne.NewMenuItem("The total, with a natural 1", func() { d.takeTotal(1) }),
	})
}

func (d *diceEntry) takeTotal(natural int) {
	total, err := CalledTotal(d.face.Text)
	total.Natural = cmp.Or(natural, total.Natural)
	d.answer(err, func() error { return d.question.Answer(total) })
}

// CalledTotal reads "17" or "=17", or for a natural "n20" or "n1".
func CalledTotal(typed string) (action.Total, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	n, err := NumberFor("the total", strings.TrimLeft(typed, "=nat "))
	if strings.HasPrefix(typed, "n") {
		return action.Total{Natural: n}, err
	}
	return action.Total{Sum: n}, err
}

// answer gives what was typed, unless it could not be read.
func (d *diceEntry) answer(err error, give func() error) {
	d.face.Set("")
	if err == nil {
		err = give()
	}
	if err != nil {
		d.refused(Problem(err))
	}
	if d.question.Kind == action.AskRoll {
		d.focus()
		return
	}
	// Someone who is typing in dice may well type one too many, which must do nothing. From a perch, Tab leads to the answers.
	widgets.UseKeyboard(d.ui.Window.Canvas(), false)
	d.ui.Window.Canvas().Unfocus()
	d.ui.Focus(d.perch)
}
