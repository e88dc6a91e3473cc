package heroview

import (
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/valor"
	"unbowed/widgets"
)

var paceTexts = map[action.Pace]string{
	action.Ordinary: "Each day heals a little and renews once-a-day traits.",
	action.Peace:    "Revelry, riding or plain study. Each full week in a row regains 1 Reserve Valor.",
	action.BedRest:  "Bed rest is peace too, and a full week of it cures every Sprain and Internal Injury.",
}

// AskRest opens the form that lets days pass.
func (p *Panel) AskRest() { p.askDays(action.Ordinary, 1) }

func (p *Panel) askDays(pace action.Pace, days int) {
	var opened *form
	about := view.Small(paceTexts[pace])
	paces := widgets.NewChoice(func(picked action.Pace) {
		about.Set(paceTexts[picked])
		opened.forecast()
	},
		widgets.Option[action.Pace]{Value: action.Ordinary, Label: "Ordinary days"},
		widgets.Option[action.Pace]{Value: action.Peace, Label: "Peace"},
		widgets.Option[action.Pace]{Value: action.BedRest, Label: "Bed rest"})
	paces.Set(pace)
	opened = p.openForm(valor.Form{
		Title: "Let time pass", Confirm: "Let it pass", Unit: "days", Forecast: true, First: valor.Input{Number: days},
		Action: func(in valor.Input) action.Action { return action.Rest{Days: in.Number, Pace: paces.Value()} },
	}, paces.View, widgets.Tall(36, about))
}
