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
	state      *widgets.Text
	steps      *view.Steps
	level      *widgets.Button
}

func (s *Screen) newHeader() *header {
	h := &header{
		screen: s, face: view.NewFace(s.ui, 72), name: widgets.NewText("", widgets.PageTitle.In(widgets.Plain)).Lines(2),
		kind: view.Small("").Lines(2), state: view.Small("").Lines(1), steps: view.NewSteps(s.ui),
	}
	h.level = s.panel.Opener("Level up…", action.EndRound{}, s.panel.AskLevel)
	rest := s.panel.Opener("Rest…", action.Rest{Days: 1}, s.panel.AskRest)
	plain := func(button *widgets.Button) *widgets.Button { return button.With(nil).As(widgets.Quiet).Snug() }
	bar := widgets.Row(0, plain(h.steps.Undo), plain(h.steps.Redo), widgets.Grow(), plain(rest), plain(h.level), plain(widgets.NewButton("Edit…", s.Edit)))
	frame := widgets.NewTile("", func() { s.ui.AskPortrait(s.hero) })
	frame.Hint("Choose a portrait, or drop a picture here")
	who := widgets.Column(0, h.name, h.kind, widgets.Row(4, widgets.Grow(h.state), h.steps.Saved))
	h.bar, h.card = bar, view.TightCard(widgets.Row(8, frame.Under(0, 0, h.face.Avatar), widgets.Grow(who), s.panel.Figure()), s.panel.Experience())
	return h
}

func (h *header) show() {
	hero := h.screen.hero
	s := hero.Sheet
	h.face.Show(view.LikenessOf(hero.Document, s))
	h.name.Set(s.Name())
	h.name.Restyle(nameStyle(s.Name()))
	h.kind.Set(s.Summary())
	h.state.Set(s.Condition())
	h.state.Restyle(widgets.Caption.In(view.StateInk(s.Status, s.Character.InDanger)))
	h.steps.Show(hero)
}

// nameStyle is large for a name that fits one line of the narrowest card.
func nameStyle(name string) widgets.Style {
	const room = 124
	if widgets.PageTitle.Width(name) <= room {
		return widgets.PageTitle.In(widgets.Plain)
	}
	return widgets.Heading.In(widgets.Plain)
}
