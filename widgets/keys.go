package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// OnKeyDown hears of each key as it goes down in a window, wherever the focus is. A held key goes down once.
func OnKeyDown(surface fyne.Canvas, heard func(*fyne.KeyEvent)) {
	if stage, ok := surface.Content().(*Stage); ok {
		stage.onKeyDown = heard
	}
	if keyed, ok := surface.(desktop.Canvas); ok {
		keyed.SetOnKeyDown(heard)
	}
}

func keyDown(focused fyne.CanvasObject, key *fyne.KeyEvent) {
	if stage := stageOf(focused); stage != nil && stage.onKeyDown != nil {
		stage.onKeyDown(key)
	}
}

// KeyDown is for Fyne.
func (c *control) KeyDown(key *fyne.KeyEvent) { keyDown(c.self, key) }

// KeyUp is for Fyne.
func (*control) KeyUp(*fyne.KeyEvent) {}

// Lead gives the focus to a control that has just been shown, if the player is working by keys.
func Lead(surface fyne.Canvas, control fyne.Focusable) {
	if stage, ok := surface.Content().(*Stage); ok && stage.byKeyboard {
		stage.catchUp()
		surface.Focus(control)
	}
}
