package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// homes are where the focus lands on the open screen, best first.
func (s *shell) homes() []fyne.CanvasObject {
	if s.current == nil {
		return nil
	}
	if s.ordeal.IsOpen() {
		return s.ordeal.Homes()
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

const actionsLabel, savesLabel = "Take an action", "Roll a save"

// actionKeys gives the first actions of the character in play a key each.
func (s *shell) actionKeys() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for i := range heroview.KeyedActions {
		menu.Items = append(menu.Items, s.item("Action "+words.Number(i+1), view.ActionKey(i), func() {
			if s.current == screen(s.play) {
				s.play.Panel().Act(i)
			}
			s.inFight(func(panel *fightview.Panel) { panel.Act(i) })
		}))
	}
	return &fyne.MenuItem{Label: actionsLabel, ChildMenu: menu}
}

// saveKeys roll the saves of the character in play, or at the Table of those picked.
func (s *shell) saveKeys() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for i := range view.KeyedSaves {
		menu.Items = append(menu.Items, s.plainItem("Save "+words.Number(i+1), fyne.KeyName(view.SaveKeyName(i)), func() {
			s.withHero(func(panel *heroview.Panel) { panel.Save(i) })
			if s.current == screen(s.table) {
				s.inFight(func(panel *fightview.Panel) { panel.Save(i) })
			}
		}))
	}
	return &fyne.MenuItem{Label: savesLabel, ChildMenu: menu}
}

// withHero does nothing unless the open screen runs one character.
func (s *shell) withHero(act func(*heroview.Panel)) {
	if open, runs := s.current.(interface{ Panel() *heroview.Panel }); runs && open.Panel() != nil {
		act(open.Panel())
	}
}

// plainItem is an item whose key is pressed alone, which Fyne does not take for a shortcut.
func (s *shell) plainItem(label string, key fyne.KeyName, act func()) *fyne.MenuItem {
	s.plainKeys[key] = s.item(label, view.PlainKey(key), act)
	return s.plainKeys[key]
}

// keyDown takes a plain key. With a modifier it is the system's, as Alt+F4 is.
func (s *shell) keyDown(key *fyne.KeyEvent) {
	s.ui.CatchUp()
	if driver, is := s.program.Driver().(desktop.Driver); is && driver.CurrentKeyModifiers() != 0 {
		return
	}
	if item := s.plainKeys[key.Name]; item != nil {
		item.Action()
	}
}
