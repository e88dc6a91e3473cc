package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/widgets"
)

type header struct {
	screen       *Screen
	view         fyne.CanvasObject
	avatar       *widgets.Avatar
	name, kind   *widgets.Text
	state, saved *widgets.Badge
	undo, redo   *widgets.Button
	level        *widgets.Button
}

func (s *Screen) newHeader() *header {
	h := &header{
		screen: s, avatar: widgets.NewAvatar(52), name: widgets.NewText("", widgets.Title).Lines(1),
		kind: widgets.NewLabel("", widgets.Small), state: widgets.NewBadge(), saved: widgets.NewBadge(),
		undo: widgets.NewButton("Undo", s.Undo).With(theme.ContentUndoIcon()),
		redo: widgets.NewButton("Redo", s.Redo).With(theme.ContentRedoIcon()),
	}
	h.level = s.opener("Level up…", action.EndRound{}, s.askLevel)
	buttons := widgets.Row(widgets.SmallGap, h.undo, h.redo,
		s.opener("Rest…", action.PassDays{Days: 1}, func() { s.askDays(action.Ordinary, 1) }),
		h.level,
		widgets.NewButton("Edit…", s.Edit),
		widgets.NewButton("Print", func() { s.desk.Print(s.hero.Snapshot()) }).With(theme.DocumentPrintIcon()))
	frame := widgets.NewTile("", func() { s.hero.AskPortrait() })
	frame.Hint("Choose a portrait, or drop a picture here")
	h.view = widgets.Row(widgets.Gap, frame.Under(0, 0, h.avatar), widgets.Grow(widgets.Column(1,
		widgets.Row(widgets.Gap, widgets.Grow(h.name), buttons),
		widgets.Flow(widgets.SmallGap, h.kind, h.state.View, h.saved.View))))
	s.onShow(h.show)
	return h
}

func (h *header) show() {
	hero := h.screen.hero
	s := hero.Sheet
	h.avatar.Set(s.Name())
	h.showPortrait()
	h.name.Set(s.Name())
	h.kind.Set(strings.TrimSuffix(s.Summary()+" · "+s.Hands(), " · "))
	h.state.Say(s.Condition(), desk.ConditionInk(s.Status, s.Condition()))
	h.showSaving()
	desk.OfferSteps(h.undo, h.redo, hero.Record.Book)
}

func (h *header) showPortrait() {
	if hero := h.screen.hero; hero != nil {
		doc := hero.Document
		h.avatar.SetCameo(h.screen.desk.Cameo(doc.Record.State.Portrait, doc.Portrait, h.showPortrait))
	}
}

func (h *header) showSaving() { desk.ShowSaving(h.saved, h.screen.hero.Saving) }
