package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Answers are the controls of a question: a button for each answer, or the field for real dice.
type Answers struct {
	View *fyne.Container
	// Perch takes the focus in the answers' stead, since each of them costs something. Lay it under the question's words.
	Perch *widgets.Perch
	// Numbered gives each answer to an open question a digit, as the moves of a tale have.
	Numbered bool

	ui       *UI
	question session.Question
	dice     *diceEntry
	buttons  []*widgets.Button
}

// NewAnswers needs a question to Show. It tells refused why what was typed for the dice will not do.
func NewAnswers(ui *UI, refused func(problem string)) *Answers {
	a := &Answers{ui: ui, dice: newDiceEntry(ui, refused)}
	a.Perch, a.View = a.dice.perch, widgets.Flow(widgets.SmallGap, slices.Clone(a.dice.controls)...)
	return a
}

// Show offers a question's answers, and moves the focus if the question is a new one.
func (a *Answers) Show(question session.Question) {
	was := a.question
	a.question = question
	if a.hasNumbers() {
		a.question.Answers = safestFirst(question)
	}
	a.dice.show(question)
	a.showButtons()
	widgets.Reveal(question.Asks(), a.View)
	widgets.Reveal(question.Asks() && question.Title != "" && question.Kind != action.AskRoll, a.Perch)
	if !sameQuestion(was, question) {
		a.readyKeyboard()
	}
}

func (a *Answers) hasNumbers() bool {
	return a.Numbered && a.question.Kind != "" && a.question.Kind != action.AskRoll
}

// safestFirst leads with what a stray press of 1 may take: the answer that spends nothing, unless that kills or maims.
func safestFirst(question session.Question) []action.Answer {
	lasting := question.Kind == action.AskMortalWound || question.Of.Record.State.Pending().Test.Survival
	rank := func(answer action.Answer) int {
		switch {
		case question.Check(answer.Action) != nil:
			return 1
		case answer.Grim && !lasting:
			return -1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(question.Answers), func(a, b action.Answer) int { return rank(a) - rank(b) })
}

// Keyed are the buttons that digits press, in order.
func (a *Answers) Keyed() []*widgets.Button {
	if !a.hasNumbers() {
		return nil
	}
	return a.buttons[:len(a.question.Answers)]
}

// Numbered is a label after its digit.
func Numbered(number int, label string) string { return words.Number(number) + " · " + label }

// PressByDigit presses a control for a digit's key. The digit is typed after its key goes down, and must reach no field that opens.
func (ui *UI) PressByDigit(press func()) {
	ui.Window.Canvas().Unfocus()
	widgets.UseKeyboard(ui.Window.Canvas(), true)
	ui.Promptly(press)
}

func sameQuestion(a, b session.Question) bool {
	return a.Of == b.Of && a.Kind == b.Kind && a.Title == b.Title && a.Text == b.Text && len(a.Answers) == len(b.Answers)
}

func (a *Answers) showButtons() {
	question := a.question
	for len(a.buttons) < len(question.Answers) {
		a.buttons = append(a.buttons, widgets.NewButton("", nil).Snug().Shy())
		a.View.Add(a.buttons[len(a.buttons)-1])
	}
	for i, button := range a.buttons {
		widgets.Reveal(i < len(question.Answers), button)
	}
	for i, answer := range question.Answers {
		button := a.buttons[i]
		if a.hasNumbers() {
			answer.Label = Numbered(i+1, answer.Label)
		}
		button.As(answerKind(answer, i == 0 && question.Title != "")).SetLabel(answer.Label)
		button.OnTapped = func() { a.ui.Refuse(question.Answer(answer.Action)) }
		button.Block(Problem(question.Check(answer.Action)))
	}
}

// answerKind fills only the leading answer to a question, and never an offer made in passing.
func answerKind(answer action.Answer, leads bool) widgets.Kind {
	switch {
	case answer.Grim:
		return widgets.Harmful
	case answer.Valorous && leads:
		return widgets.Main
	case answer.Valorous:
		return widgets.Valorous
	}
	return widgets.Ordinary
}

// readyKeyboard follows a new question: a die takes the focus, and so does the perch for one who plays by keys.
func (a *Answers) readyKeyboard() {
	surface := a.ui.Window.Canvas()
	byKeys := surface.Focused() != nil && surface.Overlays().Top() == nil
	for _, button := range a.buttons {
		button.SpurnDoubleClick()
		if surface.Focused() == fyne.Focusable(button) {
			// It now stands for another answer.
			surface.Unfocus()
		}
	}
	switch {
	case a.question.Kind == action.AskRoll:
		// The focus can move only once the card is shown and any dialog has closed.
		a.ui.Promptly(a.dice.focus)
	case a.question.Kind != "" && byKeys:
		surface.Focus(a.Perch)
	}
}
