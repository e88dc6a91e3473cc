package heroview

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// form asks for what an action needs, and can show beforehand what the action would do.
type form struct {
	valor.Form
	panel        *Panel
	number, text *widgets.Entry
	choice       *widgets.Choice[string]
	outcome      *widgets.Text
}

// openForm puts any more fields above the number.
func (p *Panel) openForm(asked valor.Form, above ...fyne.CanvasObject) *form {
	f := &form{
		Form: asked, panel: p, number: widgets.NewNumberEntry(words.Number(asked.First.Number)),
		text: view.NewEntryOf(asked.Placeholder, asked.First.Text), outcome: widgets.NewText("", widgets.Body),
	}
	f.number.OnTyped = func(string) { f.forecast() }
	f.choice = widgets.NewChoice(func(string) { f.forecast() }, widgets.Options(asked.Choices, func(name string) string { return words.Shorten(name, 24) })...)
	f.choice.Set(asked.First.Choice)
	about, stepper := view.Small(asked.Text), widgets.Row(8, widgets.Stepper(f.number, f.step), widgets.NewLabel(asked.Unit, widgets.Body))
	forecast := widgets.Column(widgets.Gap, widgets.Rule(), widgets.Tall(58, f.outcome))
	widgets.Reveal(asked.Text != "", about)
	widgets.Reveal(len(asked.Choices) > 0, f.choice.View)
	widgets.Reveal(asked.Unit != "", stepper)
	widgets.Reveal(asked.Placeholder != "", f.text)
	widgets.Reveal(asked.Forecast, forecast)
	var focus fyne.Focusable
	switch {
	case asked.Unit != "":
		focus = f.number
	case asked.Placeholder != "":
		focus = f.text
	}
	p.ask(widgets.Form{
		Title: asked.Title, About: view.Acting(p.hero, asked.Title), Width: 470, Confirm: asked.Confirm, Focus: focus, Grave: focus == nil,
		Fields: slices.Concat(above, []fyne.CanvasObject{about, f.choice.View, stepper, f.text, forecast}),
	}, f.read)
	f.forecast()
	return f
}

func (f *form) step(by int) {
	n, _ := words.ParseNumber(f.number.Text) // What is no number counts as 0.
	f.number.Set(words.Number(min(max(1, n+by), character.MaxAmount)))
	f.forecast()
}

func (f *form) read() (action.Action, error) {
	n, err := words.ParseNumber(f.number.Text)
	if err == nil && n == 0 && f.Forecast {
		err = character.CheckRange("the number", n, 1, character.MaxAmount)
	}
	return f.Action(valor.Input{Number: n, Text: f.text.Text, Choice: f.choice.Value()}), err
}

func (f *form) forecast() {
	if !f.Forecast {
		return
	}
	text, style := "", widgets.Body
	a, err := f.read()
	if err == nil {
		text, err = f.panel.forecast(a)
	}
	if err != nil {
		text, style = view.Problem(err), style.In(widgets.Harm)
	}
	f.outcome.Set(text)
	f.outcome.Restyle(style)
}

// askWith opens some fields over a forecast of the action that they make.
func (p *Panel) askWith(e *editor.Editor, title, confirm string, read func() action.Action, fields ...fyne.CanvasObject) *widgets.Dialog {
	outcome, typed := widgets.NewText("", widgets.Body), false
	e.Follow(func() {
		text, err := p.forecast(read())
		if err := cmp.Or(e.Mistake(), err); err != nil {
			// An empty form is no mistake yet.
			text = words.When(typed, view.Problem(err))
		}
		outcome.Set(text)
		typed = true
	})
	form := widgets.Form{
		Title: title, About: cmp.Or(e.About, view.Acting(p.hero, title)), Width: 560, Confirm: confirm, Fields: append(fields, widgets.Rule(), widgets.Tall(40, outcome)),
		Submit: func() string { return p.submit(e, read()) },
	}
	if e.First != nil {
		form.Focus = e.First
	}
	return p.ui.Ask(form)
}

func (p *Panel) submit(e *editor.Editor, a action.Action) (problem string) {
	if err := e.Mistake(); err != nil {
		return view.Problem(err)
	}
	return view.Problem(p.hero.Do(a))
}

// forecast says what an action would change.
func (p *Panel) forecast(a action.Action) (string, error) {
	if correction, is := a.(previewer); is {
		changes, err := correction.Foresee(p.hero.Rules, p.hero.Record.State)
		return strings.Join(changes, "\n"), err
	}
	outcome, err := action.Apply(p.hero.Rules, p.hero.Record.State, a, dice.ByHand{})
	if err == nil && len(outcome.Entries) > 0 && outcome.Entries[0].Detail != "" {
		return outcome.Entries[0].Detail + ".", nil
	}
	return "No number changes.", err
}

// previewer is an action that lists its own changes.
type previewer interface {
	Foresee(*ruleset.Ruleset, character.Character) ([]string, error)
}
