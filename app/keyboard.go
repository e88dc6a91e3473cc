package app

import (
	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

// homes are where the focus lands on the open screen, best first.
func (s *shell) homes() []fyne.CanvasObject {
	if s.current == nil {
		return nil
	}
	return s.current.Homes()
}

// focusHome goes to the open question, or else to what the screen is for.
func (s *shell) focusHome() { widgets.GoHome(s.ui.Window.Canvas()) }

// strayKey takes a key that was pressed with the focus on nothing.
func (s *shell) strayKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape:
		s.ui.Escape()
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight:
		s.focusHome()
	}
}
