package solo

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newHeader() fyne.CanvasObject {
	const leastTitle, roomyWidth = 140, 960
	name, facts := widgets.NewText("", widgets.PageTitle.In(widgets.Plain)).Lines(1), view.Small("").Lines(1)
	s.onShow(func() {
		state := s.campaign.State()
		name.Set(words.OneLine(state.Name))
		facts.Set(words.Joined(" · ", fmt.Sprint("· Day ", state.Days+1), state.Solo.Tale.Place()))
	})
	s.menu = widgets.NewMenuButton("Adventure", s.adventureMenu)
	buttons := widgets.Row(0, s.steps.Undo, s.steps.Redo, widgets.NewMenuButton("Scenes", s.sceneMenu), s.menu)
	for _, button := range buttons.Objects {
		button.(*widgets.Button).As(widgets.Quiet).Snug()
	}
	s.onResize(func(size fyne.Size) {
		style := widgets.PageTitle
		if size.Width < roomyWidth {
			style = widgets.Strong
		}
		name.Restyle(style.In(widgets.Plain))
	})
	return widgets.Column(0, widgets.Beside(leastTitle, name, widgets.Flow(0, buttons)), widgets.Row(4, s.steps.Saved, widgets.Grow(facts)))
}

func (s *Screen) move(label string, m campaign.Move) *fyne.MenuItem {
	return fyne.NewMenuItem(label, func() { s.ui.Refuse(s.campaign.Do(m)) })
}

// inHaven disables an item anywhere else. A menu has no hints, so its label says why.
func (s *Screen) inHaven(item *fyne.MenuItem) *fyne.MenuItem {
	if item.Disabled = s.campaign.State().CheckHaven() != nil; item.Disabled {
		item.Label += " (only in a haven)"
	}
	return item
}

func submenu(label string, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...)}
}

func (s *Screen) adventureMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		{Label: "Play by moves", Checked: s.movesOn(), Action: s.switchMoves}, submenu("Meet foes", s.foeMenu()...),
		fyne.NewMenuItemSeparator(),
		s.move("Begin a game night", campaign.GameNight{}),
		s.move("Rest for the night", campaign.LongRest{}),
		s.inHaven(s.move("Spend a week in peace", campaign.Rest{Days: character.Week, Pace: action.Peace})),
		s.inHaven(fyne.NewMenuItem("Trade…", s.panel.AskGear)),
		fyne.NewMenuItem("Level up…", s.panel.AskLevel),
		fyne.NewMenuItem("Odds of dice…", s.journal.AskOdds),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Bring a companion…", s.findCompanion),
	}
	for _, member := range s.campaign.State().Members {
		if c := s.campaign.Member(member.ID); c != nil && c != s.hero {
			if campaign.CheckHero(c.Record.State) == nil {
				items = append(items, fyne.NewMenuItem("Play "+c.Name(), func() { s.lead(c) }))
			}
			items = append(items, s.move("Part with "+c.Name(), campaign.Leave{Member: member.ID}))
		}
	}
	items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Export…", func() { s.menu.DropMenu(s.exportMenu("As ")) }))
	return append(items, fyne.NewMenuItem("Rename the adventure…", s.rename), fyne.NewMenuItem("Another adventure…", s.choose))
}

func (s *Screen) rename() {
	s.ui.AskName("Rename the adventure", "Rename", s.campaign.State().Name, func(name string) error { return s.campaign.Do(campaign.Rename{Name: name}) })
}
