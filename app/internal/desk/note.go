package desk

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/journal"
	"unbowed/widgets"
)

// Notebook is a journal with notes: a character's or the campaign's.
type Notebook interface {
	EditNote(number int, text string) error
	DeleteNote(number int) error
}

// EditNote opens the form that rewrites or deletes a note.
func (d *Desk) EditNote(book Notebook, note journal.Entry) {
	text := widgets.NewNotesEntry("", 9)
	text.Set(note.Detail)
	dialog := d.Ask(widgets.Form{
		Title: "Edit the note", Width: 560, Confirm: "Keep", Focus: text, Fields: []fyne.CanvasObject{text},
		Submit: func() string { return Problem(book.EditNote(note.Number, text.Text)) },
	})
	dialog.Also("Delete the note", func() string { return Problem(book.DeleteNote(note.Number)) })
	d.onClosing(dialog, func() {
		if text.Text != note.Detail {
			// A blank one is refused, and the note stays as it was.
			_ = book.EditNote(note.Number, text.Text)
		}
	})
}
