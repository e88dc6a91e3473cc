package journal

import (
	"fmt"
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
	scene, title, brief, details    *widgets.Text
	prose                           *widgets.Prose
	editor                          *widgets.Entry
	draft                           *view.KeptField
	more, locate, restore           *widgets.Button
}

func (j *Panel) newTaleRow() *taleRow {
	r := &taleRow{
		journal: j, scene: widgets.NewText("", widgets.PageTitle), prose: widgets.NewProse(),
		title: view.Small(""), brief: view.Small("").Lines(1), details: view.Small(""),
	}
	r.heading = widgets.Column(0, widgets.Tall(10), widgets.Pad(4, 0, r.scene))
	r.paragraph = widgets.Stack(widgets.NewTile("", r.edit).Under(4, 6, r.prose))
	r.aside = widgets.NewTile("", r.toggle).Under(18, 1, widgets.Column(0, r.title, r.brief, r.details))
	r.more = widgets.NewMenuButton("", func() []*fyne.MenuItem { return j.Menu(r.line.Line) }).As(widgets.Quiet)
	r.more.Hint("Make a thread, a person or a clock of this.")
	r.locate = widgets.NewButton("Show", func() { j.OpenAt(r.line.depth) }).As(widgets.Quiet)
	r.locate.Hint("Show this among the entries around it.")
	r.restore = widgets.NewButton("Put back", func() { j.ui.Refuse(j.story.AddNote(r.line.Detail)) }).As(widgets.Quiet)
	r.restore.Hint("These words are no part of the story. Write them into it again.")
	r.view = widgets.TopRow(0, widgets.Grow(widgets.Column(2, r.heading, r.paragraph, r.aside)), r.restore, r.locate, r.more)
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
	r.showAside()
	widgets.Reveal(isScene, r.heading)
	widgets.Reveal(prose != "", r.paragraph)
	widgets.Reveal((found || line.latest || !r.journal.ProseOnly) && r.title.Visible(), r.aside)
	widgets.Reveal(prose != "" || line.Tone == journal.Omen, r.more)
	widgets.Reveal(found, r.locate)
	widgets.Reveal(line.Kind == journal.KeptKind && line.Detail != "" && r.aside.Visible(), r.restore)
}

func (r *taleRow) showAside() {
	line := r.line
	title, details, style := line.Headline(), line.Detail, widgets.Small
	switch {
	case len(line.folded) > 0:
		first := line.folded[len(line.folded)-1]
		title, details = fmt.Sprintf("%s · %d more…", words.Shorten(first.Headline(), 80), len(line.folded)-1), ""
		if r.open {
			details = unfold(line.folded)
		}
	case line.Tone == journal.Scene:
		title, details = line.Detail, ""
	case isParagraph(line.Line):
		details = ""
	case line.Tone == journal.Omen || line.Tone == journal.Harm:
		style = widgets.Caption.In(view.ToneInk(line.Tone))
	}
	r.title.Say(words.OneLine(title))
	r.title.Restyle(style)
	r.details.Say(view.Unless(!r.open, words.Visible(details)))
	// A twist is no use without its idea, nor the latest step without its numbers.
	needsDetails := line.Kind == journal.StoryKind && line.Tone == journal.Harm || line.latest
	r.brief.Say(view.Unless(r.open || !needsDetails || line.Prose() != "", words.OneLine(details)))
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
				style = style.Bold()
			} else if span.Italic {
				style = style.Italic()
			}
			runs = append(runs, widgets.Run{Text: span.Text, Style: style})
		}
	}
	return runs
}

// edit puts a field in the paragraph's place, until Enter or until the focus leaves.
func (r *taleRow) edit() {
	const lineLength, mostLines = 70, 14
	ui := r.journal.ui
	if !isParagraph(r.line.Line) || r.editor != nil {
		return
	}
	lines := 2 + len(r.line.Detail)/lineLength + strings.Count(r.line.Detail, "\n")
	r.editor = widgets.NewNotesEntry("Leave it empty to delete it", min(lines, mostLines))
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

// isParagraph reports a note that is part of the story. What an undo left behind is not, here or in the book.
func isParagraph(line session.Line) bool {
	return line.Tone == journal.Note && line.Kind != journal.KeptKind
}

// isBookkeeping reports a line that a reader of the story can pass over.
func isBookkeeping(line session.Line) bool {
	if line.Kind == journal.RollKind && line.Round == 0 {
		return false
	}
	return line.Tone != journal.Note && line.Tone != journal.Scene && line.Tone != journal.Omen && line.Kind != journal.StoryKind
}

// readTale gives a page of the story, newest first. A run of bookkeeping that the story has moved on from is one line.
func (j *Panel) readTale() (page []pageLine, more bool) {
	const mostFolded = 200
	var latest string
	depth, movedOn := -1, false
	for line := range j.story.Timeline() {
		depth++
		if depth == 0 {
			latest = line.Step
		}
		last, bookkeeping := len(page)-1, isBookkeeping(line)
		switch {
		case j.ProseOnly && !isParagraph(line) && line.Tone != journal.Scene && line.Prose() == "" && (latest == "" || line.Step != latest):
		case bookkeeping && movedOn && last >= 0 && isBookkeeping(page[last].Line) && len(page[last].folded) < mostFolded:
			page[last].fold(line)
		case len(page) == j.skipped+pageLength:
			return page[j.skipped:], true
		default:
			page = append(page, pageLine{Line: line, depth: depth, latest: latest != "" && line.Step == latest})
		}
		movedOn = movedOn || isParagraph(line) || line.Tone == journal.Scene
	}
	return page[min(j.skipped, len(page)):], false
}

func (l *pageLine) fold(earlier session.Line) {
	if l.folded == nil {
		l.folded = []session.Line{l.Line}
	}
	l.folded = append(l.folded, earlier)
}

// openTaleAt turns back until the entry at a depth is on the page.
func (j *Panel) openTaleAt(depth int) {
	for j.skipped = 0; ; j.skipped += pageLength / 2 {
		page, more := j.readTale()
		if !more || page[len(page)-1].depth >= depth {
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
