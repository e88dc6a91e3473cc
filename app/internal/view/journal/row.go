package journal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// journalRow shows one entry. Rows are reused, so show sets every field.
type journalRow struct {
	line                  pageLine
	view, rule            fyne.CanvasObject
	die                   *widgets.Die
	title, detail, when   *widgets.Text
	round                 *widgets.Text
	edit, locate, picture *widgets.Button
	readers               readersButtons
}

func (j *Panel) newRow(int) (*journalRow, fyne.CanvasObject) {
	r := &journalRow{
		rule: widgets.Pad(0, 2, widgets.Rule()), die: widgets.NewDie(36),
		title: widgets.NewText("", widgets.Caption), detail: view.Small(""), when: view.Caption(""), round: widgets.NewLabel("", widgets.Caption.In(widgets.Dim)),
	}
	r.title.Lines(3)
	r.detail.Lines(14)
	r.edit = widgets.NewIconButton(theme.DocumentCreateIcon(), "Edit this note", func() { editNote(j.ui, r.line.Line) })
	r.locate = widgets.NewButton("Show", func() { j.OpenAt(r.line.depth) }).As(widgets.Quiet)
	r.locate.Hint("Show this among the entries around it.")
	r.picture = widgets.NewButton("Use this picture", func() {
		j.ui.Refuse(r.line.Of.Do(action.SetPortrait{Portrait: character.PortraitID(r.line.Picture)}))
	})
	r.readers = j.newReadersButtons(&r.line)
	r.view = widgets.Column(widgets.SmallGap, r.rule, r.round, widgets.TopRow(8, r.die, widgets.Grow(widgets.Column(0,
		widgets.TopRow(widgets.SmallGap, widgets.Grow(r.title), r.when),
		widgets.TopRow(0, widgets.Grow(widgets.Column(0, r.detail, widgets.Row(0, r.picture))), r.edit, r.locate))),
		r.readers.share, r.readers.hide))
	return r, r.view
}

// show sets the player's own words as prose, and the bookkeeping more quietly.
func (r *journalRow) show(line pageLine, found bool) {
	r.line = line
	titleStyle, detailStyle := widgets.Caption.In(view.ToneInk(line.Tone)), widgets.Small
	switch line.Tone {
	case journal.Note:
		titleStyle, detailStyle = widgets.Small, widgets.Quoted
	case journal.Scene:
		titleStyle = widgets.Heading
	}
	r.title.Say(words.OneLine(line.Headline()))
	r.title.Restyle(titleStyle)
	r.detail.Say(words.Visible(line.Detail))
	r.detail.Restyle(detailStyle)
	die := line.Die()
	omen := line.Tone == journal.Omen && die.Sides > 0
	if omen {
		r.die.Set(die.Sides, die.Face)
	}
	widgets.Reveal(omen, r.die)
	widgets.Reveal(line.Tone == journal.Scene, r.rule)
	widgets.Reveal(line.Tone == journal.Note, r.edit)
	widgets.Reveal(line.Picture != "" && line.Of != nil, r.picture)
	widgets.Reveal(found, r.locate)
}

// editNote opens the form that rewrites or deletes a note.
func editNote(ui *view.UI, note session.Line) {
	text := widgets.NewNotesEntry("", 9)
	text.Set(note.Detail)
	keep := func() error { return note.Book.EditNote(note.Number, text.Text) }
	dialog := ui.Ask(widgets.Form{
		Title: "Edit the note", About: view.Editing("note", note.At.UnixNano(), note.Number), Width: 560, Confirm: "Keep", Focus: text, Fields: []fyne.CanvasObject{text},
		Submit: func() string { return view.Problem(keep()) },
	})
	dialog.Also("Delete the note", func() string { return view.Problem(note.Book.DeleteNote(note.Number)) })
}
