package app

import (
	"strconv"
	"unicode"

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

// strayRune begins to write in an ordeal or on the Solo screen. A digit is a move's key or a die's face, and a space presses what has the focus.
func (s *shell) strayRune(char rune) {
	switch {
	case s.ui.Window.Canvas().Overlays().Top() != nil || unicode.IsDigit(char) || unicode.IsSpace(char):
	case s.ordeal.IsOpen():
		s.ordeal.Type(char)
	case s.takesMoveKeys():
		s.solo.Type(char)
	}
}

// fightKeys are the keys that run a round.
func (s *shell) fightKeys() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for _, key := range fightview.Keys() {
		menu.Items = append(menu.Items, s.playItem(key.Label, view.Key(key.Name, key.More), func() { s.inFight(key.Press) }))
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
		menu.Items = append(menu.Items, s.playItem("Action "+words.Number(i+1), view.ActionKey(i), func() {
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
		menu.Items = append(menu.Items, s.playItem("Save "+words.Number(i+1), view.PlayKey{Name: fyne.KeyName(view.SaveKeyName(i))}, func() {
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

// playItem acts in the game. A Mac's menu would take the key that it shows, and again at each repeat, so there it shows none.
func (s *shell) playItem(label string, key view.PlayKey, act func()) *fyne.MenuItem {
	item := s.item(label, key, act)
	if view.IsMac() {
		item.Shortcut = nil
	}
	s.playKeys[key] = item
	return item
}

func (s *shell) keyDown(key *fyne.KeyEvent) {
	var held fyne.KeyModifier
	if driver, is := s.program.Driver().(desktop.Driver); is {
		held = driver.CurrentKeyModifiers()
	}
	s.playKey(key, held)
}

func (s *shell) playKey(key *fyne.KeyEvent, held fyne.KeyModifier) {
	s.ui.CatchUp()
	switch {
	case key.Name == desktop.KeyAltLeft, key.Name == desktop.KeyAltRight, held != fyne.KeyModifierAlt:
		s.inAltCode = false
	case onKeypad(key):
		s.inAltCode = true
	}
	if item := s.playKeys[view.PlayKey{Name: latinName(key), Modifiers: held}]; item != nil && !s.inAltCode {
		item.Action()
	}
	switch number, err := strconv.Atoi(string(key.Name)); {
	case err != nil || held != 0 || !s.takesMoveKeys():
	case s.ordeal.IsOpen():
		s.ordeal.PressNumber(number)
	default:
		s.solo.PressNumber(number)
	}
}

// takesMoveKeys reports that the Solo screen is in front, and that no field would take a digit.
func (s *shell) takesMoveKeys() bool {
	surface := s.ui.Window.Canvas()
	_, typing := surface.Focused().(*widgets.Entry)
	return s.current == screen(s.solo) && !typing && surface.Overlays().Top() == nil
}

// keepMenuShut follows Alt+Tab. Fyne sees Alt let go with no other key, just after the window loses the focus, and opens the first menu.
func keepMenuShut(surface fyne.Canvas) {
	if menus, has := surface.(interface{ DismissMenu() bool }); has {
		fyne.Do(func() { menus.DismissMenu() })
	}
}
