package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

// newFight is the tab that runs a fight by hand.
func (s *Screen) newFight() fyne.CanvasObject {
	const header, rowHeight, mostRows = 54, 40, 5
	s.fight = fightview.New(s.ui)
	s.fight.Unattended = true
	room := widgets.NewStrut()
	unattended := widgets.NewCheck("Foes act by themselves", func(on bool) {
		s.ui.Refuse(s.campaign.Do(campaign.LetFoesAct{On: on}))
	})
	unattended.Label.Restyle(widgets.Small)
	s.onShow(func() {
		if s.Fight() == nil {
			return
		}
		encounter := s.campaign.State().Encounter
		s.fight.Show(s.campaign)
		unattended.Set(encounter.Unattended)
		room.Set(float32(header + rowHeight*min(len(encounter.Order), mostRows)))
	})
	return widgets.NewScroller(0, widgets.Column(widgets.SmallGap,
		widgets.Stack(room, s.fight.List), widgets.Grow(widgets.Tall(200, s.fight.Block)), s.fight.Bar, unattended.View)).View
}

func (s *Screen) fighting() bool { return s.campaign != nil && s.campaign.State().Encounter.Running() }

// Fight is the one that is being run by hand, or nil.
func (s *Screen) Fight() *fightview.Panel {
	if !s.fighting() || s.movesOn() {
		return nil
	}
	return s.fight
}

func (s *Screen) foeMenu() []*fyne.MenuItem {
	return []*fyne.MenuItem{s.move("A fair fight", campaign.FairFight{}), fyne.NewMenuItem("From the bestiary…", func() { s.fight.AskFoes(s.campaign) })}
}

func (s *Screen) newFightButton() *widgets.Button {
	button := widgets.NewMenuButton("Meet foes", s.foeMenu).With(widgets.SwordsIcon)
	s.onShow(func() {
		widgets.Reveal(!s.fighting(), button)
		button.Block(view.Unless(len(s.campaign.Present()) > 0, "The dead meet no more foes."))
	})
	return button
}
