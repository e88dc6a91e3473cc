package play

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/widgets"
)

// header is the card that says who is in play, and the bar of buttons that are always at hand.
type header struct {
	screen     *Screen
	card, bar  fyne.CanvasObject
	face       *view.Face
	name, kind *widgets.Text
	state      *widgets.Badge
	steps      *view.Steps
	level      *widgets.Button
}

func (s *Screen) newHeader() *header {
	h := &header{
		screen: s, face: view.NewFace(s.ui, 72), name: widgets.NewText("", widgets.PageTitle.In(widgets.Plain)).Lines(2),
		kind: view.Small("").Lines(2), state: widgets.NewBadge(), steps: view.NewSteps(s.ui),
	}
	h.level = s.panel.Opener("Level up…", action.EndRound{}, s.panel.AskLevel)
	rest := s.panel.Opener("Rest…", action.Rest{Days: 1}, s.panel.AskRest)
	bar := widgets.Row(2, h.steps.Undo.With(nil).Snug(), h.steps.Redo.With(nil).Snug(), widgets.Grow(),
		rest.Snug(), h.level.Snug(), widgets.NewButton("Edit…", s.Edit).Snug())
	frame := widgets.NewTile("", func() { s.ui.AskPortrait(s.hero) })
	frame.Hint("Choose a portrait, or drop a picture here")
	who := widgets.Column(0, h.name, h.kind, widgets.Flow(4, h.state.View, h.steps.Saved.View))
	h.bar, h.card = bar, view.TightCard(widgets.Row(8, frame.Under(0, 0, h.face.Avatar), widgets.Grow(who)), s.panel.Experience())
	return h
}

func (h *header) show() {
	hero := h.screen.hero
	s := hero.Sheet
	h.face.Show(view.LikenessOf(hero.Document, s))
	h.name.Set(s.Name())
	h.name.Restyle(nameStyle(s.Name()))
	h.kind.Set(s.Summary())
	h.state.Say(s.Condition(), view.StateInk(s.Status, s.Character.InDanger))
	h.steps.Show(hero)
}

// nameStyle is large for a name that fits one line of the narrowest card.
func nameStyle(name string) widgets.Style {
	const room = 168
	if widgets.PageTitle.Width(name) <= room {
		return widgets.PageTitle.In(widgets.Plain)
	}
	return widgets.Heading.In(widgets.Plain)
}
