package view

import (
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Steps is the Undo and Redo buttons of a screen, and its word on whether all is saved.
type Steps struct {
	Undo, Redo *widgets.Button
	Saved      *widgets.Text

	ui    *UI
	story session.Story
}

// NewSteps needs a story to Show before it is seen.
func NewSteps(ui *UI) *Steps {
	s := &Steps{Saved: Caption(""), ui: ui}
	s.Undo = widgets.NewButton("Undo", func() { ui.Cross(s.story, session.Back) }).With(theme.ContentUndoIcon()).Shy()
	s.Redo = widgets.NewButton("Redo", func() { ui.Cross(s.story, session.Forward) }).With(theme.ContentRedoIcon()).Shy()
	ui.badges = append(ui.badges, s.showSaving)
	return s
}

// Cross undoes or redoes a step and says which, or says why not.
func (ui *UI) Cross(story session.Story, way session.Direction) {
	label, err := story.Next(way)
	if err == nil {
		err = story.Cross(way)
	}
	ui.Refuse(err)
	if err == nil {
		ui.Tell(way.Done() + ": " + words.Shorten(label, 300))
	}
}

// Show names the steps that lie either way.
func (s *Steps) Show(story session.Story) {
	s.story = story
	s.offer(s.Undo, "Undo", session.Back)
	s.offer(s.Redo, "Redo", session.Forward)
	s.showSaving()
}

func (s *Steps) offer(button *widgets.Button, verb string, way session.Direction) {
	label, err := s.story.Next(way)
	button.Block(Problem(err))
	button.Hint(verb + ": " + words.Shorten(label, 80))
}

func (s *Steps) showSaving() {
	if s.story == nil {
		return
	}
	state, ink := "Saved", widgets.Dim
	switch unwritten, failure := s.ui.Saving(s.story); {
	case failure != nil:
		state, ink = "Not saved", widgets.Harm
	case unwritten:
		state = "Saving"
	}
	s.Saved.Set(state)
	s.Saved.Restyle(widgets.Small.In(ink))
}
