package app

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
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

// fightKeys are the keys that run a round.
func (s *shell) fightKeys() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for _, key := range fightview.Keys() {
		menu.Items = append(menu.Items, s.item(key.Label, view.Key(key.Name, key.More), func() { s.inFight(key.Press) }))
	}
	return &fyne.MenuItem{Label: "In a fight", ChildMenu: menu}
}

func (s *shell) hasFight() bool { return s.current == screen(s.table) || s.current == screen(s.solo) }

// inFight does nothing unless the open screen has a fight to show.
func (s *shell) inFight(act func(*fightview.Panel)) {
	open, fights := s.current.(interface{ Fight() *fightview.Panel })
	if !fights {
		return
	}
	if panel := open.Fight(); panel != nil {
		act(panel)
	}
}
