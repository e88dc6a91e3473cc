package view

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/widgets"
)

// editNote opens the form that rewrites or deletes a note.
func (ui *UI) editNote(note session.Line) {
	text := widgets.NewNotesEntry("", 9)
	text.Set(note.Detail)
	keep := func() error { return note.Book.EditNote(note.Number, text.Text) }
	dialog := ui.Ask(widgets.Form{
		Title: "Edit the note", Width: 560, Confirm: "Keep", Focus: text, Fields: []fyne.CanvasObject{text},
		Submit: func() string { return Problem(keep()) },
	})
	dialog.Also("Delete the note", func() string { return Problem(note.Book.DeleteNote(note.Number)) })
	ui.KeepAtClosing(dialog, func() {
		if text.Text != note.Detail {
			// A blank one is refused, and the note stays as it was.
			_ = keep()
		}
	})
}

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
	for story, text := range ui.halfNotes {
		// A blank one is refused, and is no loss.
		_ = story.Jot(text)
	}
}
