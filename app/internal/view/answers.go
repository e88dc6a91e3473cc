package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/widgets"
)

// Answers are the controls of a question: a button for each answer, or the field for real dice.
type Answers struct {
	View *fyne.Container

	ui       *UI
	question session.Question
	dice     *diceEntry
	buttons  []*widgets.Button
}

// NewAnswers needs a question to Show. It tells refused why what was typed for the dice will not do.
func NewAnswers(ui *UI, refused func(problem string)) *Answers {
	a := &Answers{ui: ui, dice: newDiceEntry(ui, refused)}
	a.View = widgets.Flow(widgets.SmallGap, slices.Clone(a.dice.controls)...)
	return a
}

// Show offers a question's answers, and moves the focus if the question is a new one.
func (a *Answers) Show(question session.Question) {
	was := a.question
	a.question = question
	a.dice.show(question)
	a.showButtons()
	widgets.Reveal(question.Asks(), a.View)
	if !sameQuestion(was, question) {
		a.readyKeyboard()
	}
}

func sameQuestion(a, b session.Question) bool {
	return a.Of == b.Of && a.Kind == b.Kind && a.Title == b.Title && a.Text == b.Text && len(a.Answers) == len(b.Answers)
}

func (a *Answers) showButtons() {
	question := a.question
	for len(a.buttons) < len(question.Answers) {
		a.buttons = append(a.buttons, widgets.NewButton("", nil))
		a.View.Add(a.buttons[len(a.buttons)-1])
	}
	for i, button := range a.buttons {
		widgets.Reveal(i < len(question.Answers), button)
	}
	for i, answer := range question.Answers {
		button := a.buttons[i]
		button.As(answerKind(answer)).SetLabel(answer.Label)
		button.OnTapped = func() { a.ui.Refuse(question.Answer(answer.Action)) }
		button.Block(Problem(question.Check(answer.Action)))
	}
}

func answerKind(answer action.Answer) widgets.Kind {
	switch {
	case answer.Grim:
		return widgets.Harmful
	case answer.Valorous:
		return widgets.Main
	}
	return widgets.Ordinary
}

// readyKeyboard follows a new question: a die takes the focus, and so does the first answer for one who plays by keys.
func (a *Answers) readyKeyboard() {
	surface := a.ui.Window.Canvas()
	for _, button := range a.buttons {
		button.SpurnDoubleClick()
	}
	open := slices.IndexFunc(a.question.Answers, func(answer action.Answer) bool { return a.question.Check(answer.Action) == nil })
	switch {
	case a.question.Kind == action.AskRoll:
		// The focus can move only once the card is shown and any dialog has closed.
		a.ui.Soon(a.dice.focus)
	case a.question.Kind != "" && open >= 0 && !a.dice.answering && surface.Focused() != nil && surface.Overlays().Top() == nil:
		surface.Focus(a.buttons[open])
	}
}
