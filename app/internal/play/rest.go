package play

import (
	"unbowed/rules/action"
	"unbowed/widgets"
)

var paceTexts = map[action.Pace]string{
	action.Ordinary: "Each day heals a little and renews once-a-day traits.",
	action.Peace:    "Revelry, riding or plain study. Each full week in a row regains 1 Reserve Valor.",
	action.BedRest:  "Bed rest is peace too, and a full week of it cures every Sprain and Internal Injury.",
}

func (s *Screen) askDays(pace action.Pace, days int) {
	about := small(paceTexts[pace])
	form := s.newForecast(days, "days", action.MaxDays, func(n int) action.Action { return action.PassDays{Days: n, Pace: pace} })
	paces := widgets.NewChoice(func(picked action.Pace) {
		pace = picked
		about.Set(paceTexts[pace])
		form.show()
	},
		widgets.Option[action.Pace]{Value: action.Ordinary, Label: "Ordinary days"},
		widgets.Option[action.Pace]{Value: action.Peace, Label: "Peace"},
		widgets.Option[action.Pace]{Value: action.BedRest, Label: "Bed rest"})
	paces.Set(pace)
	form.open("Let time pass", "Let it pass", paces.View, widgets.Tall(36, about))
}
