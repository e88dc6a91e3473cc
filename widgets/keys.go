package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// held is the key that is down. Fyne tells of its repeats just as of its first press, and the focus may move between them.
var held struct {
	key   fyne.KeyName
	acted bool
}

// Repeats reports that a key is being held and has acted already. Asking counts as its acting.
func Repeats(key fyne.KeyName) bool {
	if held.key != key {
		return false
	}
	acted := held.acted
	held.acted = true
	return acted
}

// OnKeyDown hears of each key as it goes down in a window, wherever the focus is. A held key goes down once.
func OnKeyDown(surface fyne.Canvas, heard func(*fyne.KeyEvent)) {
	if stage, ok := surface.Content().(*Stage); ok {
		stage.onKeyDown = heard
	}
	if keyed, ok := surface.(desktop.Canvas); ok {
		keyed.SetOnKeyUp(keyUp)
		keyed.SetOnKeyDown(func(key *fyne.KeyEvent) {
			held.key, held.acted = key.Name, false
			heard(key)
		})
	}
}

func keyDown(focused fyne.CanvasObject, key *fyne.KeyEvent) {
	held.key, held.acted = key.Name, false
	if stage := stageOf(focused); stage != nil && stage.onKeyDown != nil {
		stage.onKeyDown(key)
	}
}

func keyUp(key *fyne.KeyEvent) {
	if held.key == key.Name {
		held.key = fyne.KeyUnknown
	}
}

func isEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// KeyDown is for Fyne.
func (c *control) KeyDown(key *fyne.KeyEvent) { keyDown(c.self, key) }

// KeyUp is for Fyne.
func (*control) KeyUp(key *fyne.KeyEvent) { keyUp(key) }

// Lead gives the focus to a control that has just been shown, if the player is working by keys.
func Lead(surface fyne.Canvas, control fyne.Focusable) {
	if stage, ok := surface.Content().(*Stage); ok && stage.byKeyboard {
		Focus(surface, control)
	}
}

// Focus lays out what has just been shown first, since Fyne finds no control in a scroller that has never had a size.
func Focus(surface fyne.Canvas, control fyne.Focusable) {
	if stage := frontStage(surface); stage != nil {
		stage.catchUp()
	}
	surface.Focus(control)
}
