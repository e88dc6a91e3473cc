package view

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/words"
	"unbowed/widgets"
)

// AskNumber asks for one number, with some words beside the field.
func (ui *UI) AskNumber(title, beside string, usual int, take func(int) error) {
	field := widgets.NewNumberEntry(words.Number(usual))
	ui.Ask(widgets.Form{
		Title: title, Confirm: "Apply", Focus: field, Fields: []fyne.CanvasObject{widgets.Row(8, field, widgets.Grow(widgets.NewText(beside, widgets.Body)))},
		Submit: func() string {
			n, err := words.ParseNumber(field.Text)
			if err == nil {
				err = take(n)
			}
			return Problem(err)
		},
	})
}

// AskName asks for a campaign's name, over any more fields.
func (ui *UI) AskName(title, confirm, was string, take func(string) error, more ...fyne.CanvasObject) {
	name, about := NewEntryOf("The Salt Road", was), Making("campaign")
	if was != "" {
		about = Editing(ui.Campaign, "name")
	}
	ui.Ask(widgets.Form{
		Title: title, About: about, Confirm: confirm, Focus: name, Fields: append([]fyne.CanvasObject{widgets.Labelled("Name", name)}, more...),
		Submit: func() string { return Problem(take(name.Text)) },
	})
	if name.Text == was {
		name.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}
