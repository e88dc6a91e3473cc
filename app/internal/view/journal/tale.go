package journal

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// taleRow shows a line as part of a story: a heading, a paragraph, or a small line that opens to its details.
// Rows are reused, so show sets every field.
type taleRow struct {
	journal *Panel
	line    pageLine
	open    bool

	view, heading, paragraph, aside *fyne.Container
	scene, brief, details           *widgets.Text
	prose, title                    *widgets.Prose
	editor                          *widgets.Entry
	draft                           *view.KeptField
	acts                            *widgets.Repeat[*widgets.Button]
	more, locate, restore           *widgets.Button
}

func (j *Panel) newTaleRow() *taleRow {
	r := &taleRow{
		journal: j, scene: widgets.NewText("", widgets.PageTitle), prose: widgets.NewProse(),
		title: widgets.NewProse(), brief: view.Small("").Lines(2), details: view.Small(""),
	}
	rename := widgets.NewTile("", func() { j.rename(r.line.Line) })
	r.heading = widgets.Column(0, widgets.Tall(4), rename.Under(4, 0, r.scene))
	r.paragraph = widgets.Stack(widgets.NewTile("", r.edit).Under(4, 4, r.prose))
	bar := widgets.Wide(2, widgets.NewBackdrop(widgets.Line))
	r.aside = widgets.NewTile("", r.toggle).Under(4, 4, widgets.Columns(widgets.Gap, bar, widgets.Grow(widgets.Column(0, r.title, r.brief, r.details))))
	r.more = widgets.NewMenuButton("", func() []*fyne.MenuItem { return j.lineMenu(r.line) }).As(widgets.Quiet).Snug()
	r.more.Hint("Make something of this line, write above it, or remove it.")
	r.locate = widgets.NewButton("Show", func() { j.OpenAt(r.line.depth) }).As(widgets.Quiet)
	r.locate.Hint("Show this among the entries around it.")
	r.restore = widgets.NewButton("Put back", func() { j.ui.Refuse(j.story.AddNote(r.line.Detail)) }).As(widgets.Quiet)
	r.restore.Hint("These words are no part of the story. Write them into it again.")
	r.acts = view.NewButtons(widgets.Flow(widgets.SmallGap))
	r.view = widgets.TopRow(0, widgets.Grow(widgets.Column(2, r.heading, r.paragraph, r.aside, r.acts.View)), r.restore, r.locate, r.more)
	return r
}

func (r *taleRow) show(line pageLine, found bool) {
	if line.Book != r.line.Book || line.Number != r.line.Number {
		r.keep()
		r.open = false
	}
	r.line = line
	isNote, isScene, prose := isParagraph(line.Line), line.Tone == journal.Scene, line.Prose()
	if isNote {
		prose = line.Detail
	}
	r.scene.Set(words.OneLine(view.Unless(!isScene, line.Title)))
	r.prose.Set(runsOf(prose))
	hasAside := r.showAside()
	widgets.Reveal(isScene, r.heading)
	widgets.Reveal(prose != "", r.paragraph)
	widgets.Reveal((found || line.latest || !r.journal.ProseOnly) && hasAside, r.aside)
	acts := r.journal.Acts(line.Line)
	for i, button := range r.acts.Take(len(acts)) {
		view.Press(words.Shorten(acts[i].Label, 44), "", acts[i].Action)(button.Snug().Shy())
	}
	widgets.Reveal(found, r.locate)
	widgets.Reveal(line.Kind == journal.KeptKind && line.Detail != "" && r.aside.Visible(), r.restore)
}

// showAside reports whether the line has any small words.
func (r *taleRow) showAside() bool {
	line := r.line
	details := line.Detail
	switch {
	case line.Tone == journal.Scene || isParagraph(line.Line):
		details = ""
	case len(line.folded) > 0 && r.open:
		details = unfold(line.folded)
	}
	runs := line.summary()
	r.title.Set(runs)
	r.details.Say(view.Unless(!r.open, words.Visible(details)))
	r.brief.Say(view.Unless(r.open || line.EndsFight(), line.working()))
	return len(runs) > 0
}

func (r *taleRow) toggle() {
	r.open = !r.open
	r.showAside()
}

// unfold takes lines newest first.
func unfold(lines []session.Line) string {
	var told []string
	for _, line := range slices.Backward(lines) {
		line.Title = line.Headline()
		told = append(told, line.Sentences())
	}
	return strings.Join(told, "\n")
}

func runsOf(prose string) (runs []widgets.Run) {
	for line := range strings.Lines(words.Visible(prose)) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if runs != nil {
			runs = append(runs, widgets.Run{Text: "\n"})
		}
		for _, span := range words.Emphasis(line) {
			style := widgets.Reading
			if span.Bold {
				style = widgets.ReadingBold
			} else if span.Italic {
				style = widgets.ReadingItalic
			}
			runs = append(runs, widgets.Run{Text: span.Text, Style: style})
		}
	}
	return runs
}

// edit puts a field in the paragraph's place, until Enter or until the focus leaves.
func (r *taleRow) edit() {
	ui := r.journal.ui
	if !isParagraph(r.line.Line) || r.editor != nil {
		return
	}
	r.editor = widgets.NewGrowingEntry("Leave it empty to delete it", 2*mostLines)
	r.draft = ui.KeepField(r.editor)
	r.draft.Open(view.Editing(r.journal.story, "paragraph", r.line.At.UnixNano(), r.line.Number), r.line.Detail)
	r.editor.OnEnter = func() {
		r.keep()
		r.journal.Write()
	}
	r.editor.OnLeft = r.keep
	r.paragraph.Objects[0].Hide()
	r.paragraph.Add(r.editor)
	r.editor.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	ui.Promptly(func() {
		if r.editor != nil {
			ui.Focus(r.editor)
		}
	})
}

// keep ends any editing. Refused words go to the writing field, so that none are lost.
func (r *taleRow) keep() {
	if r.editor == nil {
		return
	}
	note, text, j := r.line, r.editor.Text, r.journal
	r.draft.Done()
	r.paragraph.Remove(r.editor)
	r.editor = nil
	widgets.Reveal(true, r.paragraph.Objects[0])
	save := func() {
		var err error
		if strings.TrimSpace(text) == "" {
			err = note.Book.DeleteNote(note.Number)
		} else if text != note.Detail {
			err = note.Book.EditNote(note.Number, text)
		}
		if err != nil {
			j.field.Set(words.Joined("\n", j.field.Text, text))
			j.ui.KeepTyped()
			j.ui.Refuse(err)
		}
	}
	// A page that is being filled must not be changed under itself.
	if j.filling {
		j.ui.Soon(save)
	} else {
		save()
	}
}

// openTaleAt turns back until the entry at a depth is on the page.
func (j *Panel) openTaleAt(depth int) {
	for j.skipped = 0; ; j.skipped += pageLength / 2 {
		page, more := j.readTale()
		if !more || page[len(page)-1].deepest >= depth {
			break
		}
	}
	j.turnTo(j.skipped)
	for _, row := range j.tale.Take(len(j.page)) {
		if row.line.depth <= depth {
			j.ui.Soon(func() { j.scroller.Show(row.view) })
			return
		}
	}
}

func (j *Panel) showTale(page []pageLine) {
	slices.Reverse(page)
	j.filling = true
	// A row that keeps its entry need not wrap its words again.
	j.tale.Roll(shift(j.page, page))
	j.page = page
	for i, row := range j.tale.Take(len(page)) {
		row.show(page[i], j.searching())
	}
	j.filling = false
}
