package table

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/houserules"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newHouseRules() *widgets.Button {
	return widgets.NewButton("House rules…", func() { houserules.OfCampaign(s.desk, s.table()) })
}

// newMismatch offers the campaign's rules to the members who carry others.
func (s *Screen) newMismatch() fyne.CanvasObject {
	who := widgets.NewText("", widgets.Body.In(widgets.Gold)).Lines(1)
	view := widgets.Row(widgets.Gap, widgets.Grow(who),
		widgets.NewButton("Apply the campaign's rules…", func() { houserules.Align(s.desk, s.table()) }))
	view.Hide()
	s.onShow(func() {
		var names []string
		for _, member := range s.table().State().Members {
			if c := s.table().Members[member.ID]; c != nil && c.Rules.ID() != s.table().Rules().ID() {
				names = append(names, words.Shorten(c.Sheet.Name(), 30))
			}
		}
		who.Set("Playing by other rules: " + words.List(names, "and") + ".")
		widgets.Reveal(len(names) > 0, view)
	})
	return view
}

// makeMember opens the wizard with the campaign's rules.
func (s *Screen) makeMember() {
	s.desk.Recruiting = true
	s.desk.ShowWizard()
}
