package table

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/houserules"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) editHouseRules() { houserules.OfCampaign(s.ui, s.campaign()) }

// newMismatch offers the campaign's rules to the members who carry others, or says why they cannot be read.
func (s *Screen) newMismatch() fyne.CanvasObject {
	who := widgets.NewText("", widgets.Body.In(widgets.Gold)).Lines(2)
	align := widgets.NewButton("Apply the campaign's rules…", func() { houserules.Align(s.ui, s.campaign()) })
	row := widgets.Row(widgets.Gap, widgets.Grow(who), align)
	s.onShow(func() {
		rules, err := s.campaign().Rules()
		var names []string
		for _, c := range s.campaign().Members() {
			if err == nil && c.Rules.ID() != rules.ID() {
				names = append(names, words.Shorten(c.Name(), 30))
			}
		}
		who.Set(cmp.Or(view.Problem(err), "Playing by other rules: "+words.List(names, "and")+"."))
		widgets.Reveal(err == nil, align)
		widgets.Reveal(err != nil || len(names) > 0, row)
	})
	return row
}

// makeMember opens the wizard with the campaign's rules.
func (s *Screen) makeMember() {
	s.ui.Recruiting = true
	s.ui.ShowWizard()
}
