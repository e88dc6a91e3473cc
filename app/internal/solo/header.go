package solo

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newHeader has the vitals in words, since a small window may have the hero's column put away.
func (s *Screen) newHeader(side fyne.CanvasObject) fyne.CanvasObject {
	avatar, name, facts := widgets.NewAvatar(52), widgets.NewText("", widgets.Title).Lines(1), widgets.NewLabel("", widgets.Small)
	state := widgets.NewBadge()
	undo, redo := widgets.NewButton("Undo", s.Undo).With(theme.ContentUndoIcon()), widgets.NewButton("Redo", s.Redo).With(theme.ContentRedoIcon())
	s.onShow(func() {
		hero := s.hero.Sheet
		avatar.Set(hero.Name())
		name.Set(hero.Name())
		facts.Set(fmt.Sprintf("Day %d · %s", s.table.State().Days+1, vitals(hero)))
		state.Say(hero.Condition(), desk.ConditionInk(hero.Status, hero.Condition()))
		s.history.offer(undo, redo)
		desk.ShowSaving(s.saved, s.table.Saving)
	})
	buttons := widgets.Row(widgets.SmallGap, undo, redo, s.newFightButton(), widgets.NewMenuButton("Adventure", s.adventureMenu))
	return widgets.Row(widgets.Gap, avatar, widgets.Grow(widgets.Column(1,
		widgets.Row(widgets.Gap, widgets.Grow(name), buttons),
		widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Flow(widgets.SmallGap, facts, state.View, s.saved.View)), widgets.Wide(150, side)))))
}

func vitals(hero sheet.Sheet) string {
	pool := func(p sheet.Pool) string {
		return fmt.Sprintf("%s/%d %s", words.Number(p.Current), p.Max.Total(), p.Name())
	}
	parts := []string{pool(hero.Body)}
	if hero.Character.HasSoul() {
		parts = append(parts, pool(hero.Spirit))
	}
	if valor := hero.Character.Valor; valor.System != character.NoValor {
		parts = append(parts, fmt.Sprintf("%d Valor", valor.Points))
	}
	return strings.Join(parts, " · ")
}

func (s *Screen) adventureMenu() []*fyne.MenuItem {
	move := func(label string, m campaign.Move) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { s.desk.Refuse(s.tryAtTable(m)) })
	}
	items := []*fyne.MenuItem{
		move("Begin a game night", campaign.GameNight{}),
		move("Rest for the night", campaign.LongRest{}),
		move("Spend a week in peace", campaign.PassDays{Days: character.Week, Pace: action.Peace}),
		fyne.NewMenuItem("Level up…", s.panel.AskLevel),
		fyne.NewMenuItemSeparator(),
	}
	for _, member := range s.table.State().Members {
		if c := s.table.Members[member.ID]; c != nil && c != s.hero {
			items = append(items, fyne.NewMenuItem("Play "+s.table.NameOf(member.ID), func() {
				s.hero = c
				s.played(c)
				s.Changed()
			}))
		}
	}
	return append(items, fyne.NewMenuItem("Rename the adventure…", s.rename), fyne.NewMenuItem("Another adventure…", s.choose))
}

func (s *Screen) rename() {
	name := entryOf("", s.table.State().Name)
	s.desk.Ask(widgets.Form{
		Title: "Rename the adventure", Confirm: "Rename", Focus: name, Fields: []fyne.CanvasObject{name},
		Submit: func() string { return desk.Problem(s.tryAtTable(campaign.Rename{Name: name.Text})) },
	})
}
