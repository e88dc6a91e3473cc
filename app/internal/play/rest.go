package play

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

var paceTexts = map[action.Pace]string{
	action.Ordinary: "Each day heals a little and renews once-a-day traits.",
	action.Peace:    "Revelry, riding or plain study. Each full week in a row regains 1 Reserve Valor.",
	action.BedRest:  "Bed rest is peace too, and a full week of it cures every Sprain and Internal Injury.",
}

// askDays lets days pass, and shows beforehand what they would bring.
func (s *Screen) askDays(pace action.Pace, days int) {
	count, about, outcome := widgets.NewNumberEntry(words.Number(days)), small(""), widgets.NewText("", widgets.Body)
	read := func() (action.Action, error) {
		n, err := words.ParseNumber(count.Text)
		return action.PassDays{Days: n, Pace: pace}, err
	}
	var dialog *widgets.Dialog
	preview := func() {
		about.Set(paceTexts[pace])
		outcome.Set(s.foresee(read()))
		dialog.Settle()
	}
	paces := widgets.NewChoice(func(picked action.Pace) {
		pace = picked
		preview()
	},
		widgets.Option[action.Pace]{Value: action.Ordinary, Label: "Ordinary days"},
		widgets.Option[action.Pace]{Value: action.Peace, Label: "Peace"},
		widgets.Option[action.Pace]{Value: action.BedRest, Label: "Bed rest"})
	paces.Set(pace)
	count.OnTyped = func(string) { preview() }
	stepper := widgets.Stepper(count, func(by int) {
		n, _ := words.ParseNumber(count.Text) // What is no number counts as 0.
		count.Set(words.Number(min(max(1, n+by), action.MaxDays)))
		preview()
	})
	dialog = s.ask(widgets.Form{
		Title: "Let time pass", Width: 460, Confirm: "Let it pass", Focus: count,
		Fields: []fyne.CanvasObject{
			paces.View, widgets.Tall(36, about), widgets.Row(8, stepper, widgets.NewLabel("days", widgets.Body)),
			widgets.Rule(), widgets.Tall(58, outcome),
		},
	}, read)
	preview()
}

// foresee says what an action that rolls nothing would do.
func (s *Screen) foresee(a action.Action, err error) string {
	if err != nil {
		return desk.Problem(err)
	}
	outcome, err := action.Apply(s.hero.Rules, s.hero.Record.State, a, dice.ByHand{})
	if err != nil || len(outcome.Entries) == 0 {
		return desk.Problem(err)
	}
	if detail := outcome.Entries[0].Detail; detail != "" {
		return detail + "."
	}
	return "No number changes."
}
