package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/widgets"
)

type header struct {
	screen     *Screen
	view       fyne.CanvasObject
	avatar     *widgets.Avatar
	name, kind *widgets.Text
	state      *widgets.Badge
	steps      *view.Steps
	level      *widgets.Button
}

func (s *Screen) newHeader() *header {
	h := &header{
		screen: s, avatar: widgets.NewAvatar(52), name: widgets.NewText("", widgets.Title).Lines(1),
		kind: widgets.NewLabel("", widgets.Small), state: widgets.NewBadge(), steps: view.NewSteps(s.ui),
	}
	h.level = s.panel.Opener("Level up…", action.EndRound{}, s.panel.AskLevel)
	buttons := widgets.Row(widgets.SmallGap, h.steps.Undo, h.steps.Redo,
		s.panel.Opener("Rest…", action.PassDays{Days: 1}, s.panel.AskRest),
		h.level,
		widgets.NewButton("Edit…", s.Edit),
		widgets.NewButton("Print", func() { s.ui.Print(view.Snapshot(s.hero)) }).With(theme.DocumentPrintIcon()))
	frame := widgets.NewTile("", func() { s.ui.AskPortrait(s.hero) })
	frame.Hint("Choose a portrait, or drop a picture here")
	h.view = widgets.Row(widgets.Gap, frame.Under(0, 0, h.avatar), widgets.Grow(widgets.Column(1,
		widgets.Row(widgets.Gap, widgets.Grow(h.name), buttons),
		widgets.Flow(widgets.SmallGap, h.kind, h.state.View, h.steps.Saved.View))))
	return h
}

func (h *header) show() {
	hero := h.screen.hero
	s := hero.Sheet
	h.avatar.Set(s.Name())
	h.showPortrait()
	h.name.Set(s.Name())
	h.kind.Set(strings.TrimSuffix(s.Summary()+" · "+s.Hands(), " · "))
	h.state.Say(s.Condition(), view.ConditionInk(s.Status, s.Condition()))
	h.steps.Show(hero)
}

func (h *header) showPortrait() {
	if hero := h.screen.hero; hero != nil {
		doc := hero.Document
		h.avatar.SetCameo(h.screen.ui.Cameo(doc.Record.State.Portrait, doc.Portrait, h.showPortrait))
	}
}
