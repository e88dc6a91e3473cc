package solo

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/widgets"
)

// newHeader has the vitals in words, since a small window may have the hero's column put away.
func (s *Screen) newHeader(side fyne.CanvasObject) fyne.CanvasObject {
	avatar, name, facts := view.NewFace(s.ui, 52), widgets.NewText("", widgets.Title).Lines(1), widgets.NewLabel("", widgets.Small)
	state := widgets.NewBadge()
	s.onShow(func() {
		hero := s.hero.Sheet
		avatar.Show(view.LikenessOf(s.hero.Document, hero))
		name.Set(hero.Name())
		facts.Set(fmt.Sprintf("Day %d · %s", s.campaign.State().Days+1, vitals(hero)))
		state.Say(hero.Condition(), view.StateInk(hero.Status, hero.Character.InDanger))
	})
	buttons := widgets.Row(widgets.SmallGap, s.steps.Undo, s.steps.Redo, s.newFightButton(), widgets.NewMenuButton("Adventure", s.adventureMenu))
	return widgets.Row(widgets.Gap, avatar.Avatar, widgets.Grow(widgets.Column(1,
		widgets.Row(widgets.Gap, widgets.Grow(name), buttons),
		widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Flow(widgets.SmallGap, facts, state.View, s.steps.Saved)), widgets.Wide(200, side)))))
}

func vitals(hero sheet.Sheet) string {
	var parts []string
	for _, pool := range valor.Describe(hero).Pools() {
		parts = append(parts, pool.Count("/")+" "+pool.Name)
	}
	return strings.Join(parts, " · ")
}

func (s *Screen) adventureMenu() []*fyne.MenuItem {
	move := func(label string, m campaign.Move) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { s.ui.Refuse(s.campaign.Do(m)) })
	}
	items := []*fyne.MenuItem{
		move("Begin a game night", campaign.GameNight{}),
		move("Rest for the night", campaign.LongRest{}),
		move("Spend a week in peace", campaign.Rest{Days: character.Week, Pace: action.Peace}),
		fyne.NewMenuItem("Level up…", s.panel.AskLevel),
		fyne.NewMenuItem("Odds of dice…", s.journal.AskOdds),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Bring a companion…", s.findCompanion),
	}
	for _, member := range s.campaign.State().Members {
		if c := s.campaign.Member(member.ID); c != nil && c != s.hero {
			items = append(items, fyne.NewMenuItem("Play "+s.campaign.NameOf(member.ID), func() {
				s.hero = c
				s.played(c)
				s.Changed()
			}), move("Part with "+s.campaign.NameOf(member.ID), campaign.Leave{Member: member.ID}))
		}
	}
	return append(items, fyne.NewMenuItem("Rename the adventure…", s.rename), fyne.NewMenuItem("Another adventure…", s.choose))
}

func (s *Screen) rename() {
	s.ui.AskName("Rename the adventure", "Rename", s.campaign.State().Name, func(name string) error { return s.campaign.Do(campaign.Rename{Name: name}) })
}
