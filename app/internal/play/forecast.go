package play

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// forecast is a form for an action with a count and no dice. It shows beforehand what the action would do.
type forecast struct {
	screen  *Screen
	with    func(count int) action.Action
	count   *widgets.Entry
	stepper fyne.CanvasObject
	outcome *widgets.Text
	dialog  *widgets.Dialog
}

func (s *Screen) newForecast(count int, unit string, most int, with func(count int) action.Action) *forecast {
	f := &forecast{screen: s, with: with, count: widgets.NewNumberEntry(words.Number(count)), outcome: widgets.NewText("", widgets.Body)}
	f.count.OnTyped = func(string) { f.show() }
	f.stepper = widgets.Row(8, widgets.Stepper(f.count, func(by int) {
		n, _ := words.ParseNumber(f.count.Text) // What is no number counts as 0.
		f.count.Set(words.Number(min(max(1, n+by), most)))
		f.show()
	}), widgets.NewLabel(unit, widgets.Body))
	return f
}

func (f *forecast) open(title, confirm string, above ...fyne.CanvasObject) {
	f.dialog = f.screen.ask(widgets.Form{
		Title: title, Width: 460, Confirm: confirm, Focus: f.count,
		Fields: append(above, f.stepper, widgets.Rule(), widgets.Tall(58, f.outcome)),
	}, f.read)
	f.show()
}

func (f *forecast) read() (action.Action, error) {
	n, err := words.ParseNumber(f.count.Text)
	if err == nil && n == 0 {
		err = character.CheckRange("the number", n, 1, character.MaxAmount)
	}
	return f.with(n), err
}

func (f *forecast) show() {
	hero := f.screen.hero
	a, err := f.read()
	var outcome action.Outcome
	if err == nil {
		outcome, err = action.Apply(hero.Rules, hero.Record.State, a, dice.ByHand{})
	}
	text, style := "No number changes.", widgets.Body
	if err != nil {
		text, style = desk.Problem(err), style.In(widgets.Harm)
	} else if len(outcome.Entries) > 0 && outcome.Entries[0].Detail != "" {
		text = outcome.Entries[0].Detail + "."
	}
	f.outcome.Set(text)
	f.outcome.Restyle(style)
	f.dialog.Settle()
}
