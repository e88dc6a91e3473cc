package solo

import (
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

// fightStage is how far the player is through a fight that began here.
type fightStage int

const (
	noFight fightStage = iota
	// seeking lasts while the dice that bring the foe are rolled by hand.
	seeking
	fighting
)

func (s *Screen) newFightButton() *widgets.Button {
	button := widgets.NewButton("", func() {
		s.fight = seeking
		if s.campaign.State().Encounter.Running() {
			s.followFoe()
			return
		}
		err := s.campaign.Do(campaign.MeetFoe{For: s.hero.MemberID()})
		if err != nil {
			s.fight = noFight
			s.ui.Refuse(err)
		}
	}).With(widgets.SwordsIcon)
	s.onShow(func() {
		if s.campaign.State().Encounter.Running() {
			button.As(widgets.Harmful).SetLabel("Back to the encounter")
			button.Hint("")
			button.Block("")
			return
		}
		button.As(widgets.Ordinary).SetLabel("Meet a foe")
		button.Hint("Fight a foe suited to the hero's level.")
		button.Block(view.Problem(s.campaign.Check(campaign.MeetFoe{For: s.hero.MemberID()})))
	})
	return button
}

// followFoe opens the encounter once it has begun.
func (s *Screen) followFoe() {
	if s.fight != seeking || s.campaign.State().Pending.Waits() {
		return
	}
	s.fight = noFight
	if s.campaign.State().Encounter.Running() {
		s.fight = fighting
		s.ui.ShowTable()
	}
}

// FightIsOver reports that a fight entered from here has ended, so that the story can go on.
func (s *Screen) FightIsOver() bool {
	return s.fight == fighting && s.campaign == s.ui.Campaign && !s.campaign.State().Encounter.Running()
}
