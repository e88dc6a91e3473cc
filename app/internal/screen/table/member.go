package table

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

// attend shows one member's own buttons, and any offers that it has.
func (s *Screen) attend(id campaign.MemberID) {
	s.attended, s.attendedAt = id, s.progress()
	s.tabs.Open(memberTab)
}

// newMember is the saves, Valor and rolls of one member, so that a fight needs no other screen.
func (s *Screen) newMember() *fyne.Container {
	panel, name := heroview.New(s.ui), widgets.NewText("", widgets.Strong).Lines(1)
	open := widgets.NewButton("Open in play", func() { s.ui.ShowPlay(s.campaign().Member(s.attended)) })
	chosen := widgets.Column(8, widgets.Row(8, widgets.Grow(name), open), panel.ValorHead(), panel.ValorButtons(), panel.Purchases(), panel.Chips(),
		panel.FewActions(), panel.Attributes(), panel.NextRoll())
	none := view.Small("Press a member of the party for their saves, Valor and rolls.")
	s.onShow(func() {
		c := s.campaign().Member(s.attended)
		here := c != nil && s.campaign().State().Has(s.attended)
		widgets.Reveal(here, chosen)
		widgets.Reveal(!here, none)
		if here && s.tabs.Current() == memberTab {
			panel.Show(c)
			name.Set(c.Sheet.Name())
		}
	})
	return view.Scrolled(widgets.Column(0, chosen, none))
}

// progress changes with every step of the campaign's.
func (s *Screen) progress() int { return s.campaign().Book.Written + len(s.campaign().Book.Undo) }

// justAttended is the member who was pressed since the latest step, or nil.
func (s *Screen) justAttended() *session.Character {
	if s.attendedAt != s.progress() {
		return nil
	}
	return s.campaign().Member(s.attended)
}
