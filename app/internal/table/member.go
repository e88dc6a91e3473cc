package table

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/play"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

// attend shows one member's own buttons, and any offers that it has.
func (s *Screen) attend(id campaign.MemberID) {
	s.attended = id
	s.prompt.Choose(id)
	s.turnTo(memberTab)
	s.Changed()
}

// newMember is the saves, Valor and rolls of one member, so that a fight needs no other screen.
func (s *Screen) newMember() *fyne.Container {
	panel, name := play.NewPanel(s.desk), widgets.NewText("", widgets.Strong).Lines(1)
	head, buttons := panel.Valor()
	purchases := panel.Purchases()
	open := widgets.NewButton("Open in play", func() { s.desk.ShowPlay(s.table().Members[s.attended]) })
	chosen := widgets.Column(8, widgets.Row(8, widgets.Grow(name), open), head, buttons, purchases, widgets.Rule(), panel.Rolls())
	none := small("Press a member of the party for their saves, Valor and rolls.")
	s.onShow(func() {
		c := s.table().Members[s.attended]
		here := c != nil && s.table().State().Has(s.attended)
		widgets.Reveal(here, chosen)
		if widgets.Reveal(!here, none); here && s.tabs.Value() == memberTab {
			panel.Take(c)
			panel.Update()
			name.Set(c.Sheet.Name())
			widgets.Reveal(c.Record.State.HasMomentum(), purchases)
		}
	})
	return scrolled(widgets.Column(0, chosen, none))
}
