package view

import (
	"unbowed/widgets"
)

// KeepAtClosing has what is typed in a form kept, should the window close over it.
func (ui *UI) KeepAtClosing(dialog *widgets.Dialog, keep func()) {
	ui.halfEdit = func() {
		if dialog.Shown() {
			keep()
		}
	}
}

func (ui *UI) keepHalfWritten() {
	if ui.halfEdit != nil {
		ui.halfEdit()
	}
	for story, text := range ui.HalfNotes {
		// A blank one is refused, and is no loss.
		_ = story.Jot(text)
	}
}
