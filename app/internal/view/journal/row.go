package journal

import (
	"strings"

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

// rowMargin keeps a row's words clear of the edges of its tile.
const rowMargin = 6

// journalRow shows a step in brief, or one of its entries in full. Rows are reused, so show sets every field.
type journalRow struct {
	line                        pageLine
	view, rule, heading, indent fyne.CanvasObject
	tile                        *widgets.Tile
	die                         *widgets.Die
	mark, arrow                 *widgets.Icon
	title, brief, detail, when  *widgets.Text
	day, round                  *widgets.Text
	edit, locate, picture       *widgets.Button
	readers                     readersButtons
}

func (j *Panel) newRow(int) (*journalRow, fyne.CanvasObject) {
	const markSize, lineHeight = 14, 18
	r := &journalRow{
		rule: widgets.Pad(0, 2, widgets.Rule()), die: widgets.NewDie(36), indent: widgets.Wide(2, widgets.NewBackdrop(widgets.Raised)),
		mark: widgets.NewIcon(widgets.StarIcon, widgets.Dim, markSize), arrow: widgets.NewIcon(theme.MenuExpandIcon(), widgets.Dim, lineHeight),
		title: widgets.NewText("", widgets.Caption).Lines(3), brief: view.Small("").Lines(1), detail: view.Small("").Lines(14), when: view.Caption(""),
		day: widgets.NewLabel("", widgets.Overline), round: widgets.NewLabel("", widgets.Overline),
	}
	r.tile = widgets.NewTile("", func() { j.toggle(r.line) })
	r.heading = widgets.Pad(rowMargin, 3, widgets.Row(widgets.Gap, r.day, r.round))
	r.edit = widgets.NewIconButton(theme.DocumentCreateIcon(), "Edit this note", func() { editNote(j.ui, r.line.Line) })
	r.locate = widgets.NewButton("Show", func() { j.OpenAt(r.line.depth) }).As(widgets.Quiet)
	r.locate.Hint("Show this among the entries around it.")
	r.picture = widgets.NewButton("Use this picture", func() {
		j.ui.Refuse(r.line.Of.Do(action.SetPortrait{Portrait: character.PortraitID(r.line.Picture)}))
	})
	r.readers = j.newReadersButtons(&r.line)
	saying := widgets.Column(0,
		widgets.TopRow(4, widgets.Grow(r.title), r.when, r.arrow), widgets.Row(4, r.mark, widgets.Grow(r.brief)),
		widgets.TopRow(0, widgets.Grow(widgets.Column(0, r.detail, widgets.Row(0, r.picture))), r.edit, r.locate))
	entry := widgets.TopRow(8, r.die, widgets.Grow(saying), r.readers.share, r.readers.hide)
	r.view = widgets.Column(0, r.heading, r.rule, widgets.Columns(8, r.indent, widgets.Grow(r.tile.Under(rowMargin, 4, entry))))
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
	r.showDetail(found)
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

// showDetail gives a closed step one line of small print, and anything else all of it.
func (r *journalRow) showDetail(found bool) {
	line := r.line
	folds := !found && !line.under && line.Tone != journal.Note && (line.Detail != "" || len(line.rest) > 0)
	closed := folds && !line.open
	verdict, arrow := view.VerdictOf(line.Result()), theme.MenuExpandIcon()
	if line.open {
		arrow = theme.MenuDropDownIcon()
	}
	r.arrow.Set(arrow, widgets.Dim)
	widgets.Reveal(folds, r.tile, r.arrow)
	widgets.Reveal(line.under, r.indent)
	widgets.Reveal(closed && verdict.Mark != nil, r.mark)
	if verdict.Mark != nil {
		r.mark.Set(verdict.Mark, verdict.Ink)
	}
	when := words.When(line.Secret, "GM only")
	if line.open || found {
		when += "  " + line.At.Local().Format("15:04")
	}
	r.when.Say(strings.TrimSpace(when))
	if closed {
		r.brief.Say(words.OneLine(view.InBrief(line.Line, line.rest)))
		r.detail.Say("")
		return
	}
	r.brief.Say("")
	r.detail.Say(words.Visible(line.Detail))
}

func (r *journalRow) showHeading() { widgets.Reveal(r.day.Visible() || r.round.Visible(), r.heading) }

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
