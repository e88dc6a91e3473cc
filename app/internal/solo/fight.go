package solo

import (
	"unbowed/app/internal/desk"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

// errand is how far the player is through a fight that began here.
type errand int

const (
	none errand = iota
	// seeking lasts while the dice that bring the foe are rolled by hand.
	seeking
	fighting
)

func (s *Screen) newFightButton() *widgets.Button {
	button := widgets.NewButton("", func() {
		if s.fight = seeking; s.table.State().Encounter.Running() {
			s.followFoe()
		} else if err := s.tryAtTable(campaign.MeetFoe{For: s.hero.MemberID()}); err != nil {
			s.fight = none
			s.desk.Refuse(err)
		}
	}).With(widgets.SwordsIcon)
	s.onShow(func() {
		if s.table.State().Encounter.Running() {
			button.As(widgets.Harmful).SetLabel("Back to the encounter")
			button.Hint("")
			button.Block("")
			return
		}
		button.As(widgets.Ordinary).SetLabel("Meet a foe")
		button.Hint("Fight a foe suited to the hero's level.")
		button.Block(desk.Problem(s.table.Check(campaign.MeetFoe{For: s.hero.MemberID()})))
	})
	return button
}

// followFoe opens the encounter once it has begun.
func (s *Screen) followFoe() {
	if s.fight != seeking || s.table.Waiting != nil {
		return
	}
	if s.fight = none; s.table.State().Encounter.Running() {
		s.fight = fighting
		s.desk.ShowTable()
	}
}

// FightIsOver reports that a fight entered from here has ended, so that the story can go on.
func (s *Screen) FightIsOver() bool {
	return s.fight == fighting && s.table == s.desk.Table && !s.table.State().Encounter.Running()
}
