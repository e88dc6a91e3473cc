// Package journal shows a story's journal, as a log or as a tale, with the field that writes in it.
package journal

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// pageLength keeps a tap as quick with years of journal as with none.
const pageLength = 30

// Order is the way that a journal reads.
type Order bool

// The orders. A tale reads downward.
const (
	NewestFirst Order = false
	AsATale     Order = true
)

// Panel shows a story's timeline a page at a time, with a search, a filter by kind, and a field for notes and dice.
type Panel struct {
	// Finder is the search and the filter, Entries grows to hold the page, and Writer is the field.
	Finder, Entries, Writer *fyne.Container
	// OwnDice is the tick for real dice, which a tale leaves to its screen to place.
	OwnDice *widgets.Check
	// Invitation is said under the entries, while nothing is searched for.
	Invitation string
	// Roller, if set, rolls the dice that are typed, in the story's place.
	Roller session.Story
	// A tale can be ProseOnly. Menu offers what can be made of one of its lines, and Command is tried first on all that is entered.
	ProseOnly bool
	Menu      func(session.Line) []*fyne.MenuItem
	// Acts are what the line names that can be taken, fought or rolled.
	Acts    func(session.Line) []*fyne.MenuItem
	Command func(text string) (called bool, refusal error)

	ui    *view.UI
	order Order
	story session.Story
	// newest is when the latest entry was written, and skipped counts the entries newer than this page.
	newest  time.Time
	skipped int
	page    []pageLine
	// opened holds the steps that the reader has opened, by their heads.
	opened map[lineID]bool

	search, field *widgets.Entry
	draft         *view.KeptField
	kind          *widgets.Picker[journal.Kind]
	readers       *widgets.Choice[session.Readers]
	scroller      *widgets.Scroller
	rows          *widgets.Repeat[*journalRow]
	shown         []*journalRow
	tale          *widgets.Repeat[*taleRow]
	filling       bool
	newer, older  *widgets.Button
	status        *widgets.Text
	end           fyne.CanvasObject
}

// pageLine is a line with its depth, which counts the entries written since.
type pageLine struct {
	session.Line
	depth int
	// deepest is that of the earliest line that is folded into it.
	deepest int
	// In a tale, latest marks a line of the last step, and folded holds the run of lines that this one stands for.
	latest bool
	folded []session.Line
	// In a log, rest holds the other lines of the step that this one heads, and under marks one of them.
	rest        []session.Line
	open, under bool
}

// New needs a story to Show before it is seen. Any tools take the place of the tick for real dice.
func New(ui *view.UI, order Order, placeholder string, tools ...fyne.CanvasObject) *Panel {
	j := &Panel{ui: ui, order: order, search: widgets.NewEntry("Search"), status: view.Small(""), end: widgets.Tall(1), opened: make(map[lineID]bool)}
	j.search.OnTyped = func(string) { j.turnTo(0) }
	j.kind = widgets.NewPicker(func(journal.Kind) { j.turnTo(0) },
		append([]widgets.Option[journal.Kind]{{Label: "All"}}, widgets.Options(journal.Kinds(), journal.Kind.Name)...)...)
	j.kind.As(widgets.Quiet).Hint("Show one kind of entry.")
	j.Finder = widgets.Row(2, widgets.Grow(j.search), j.kind.Button)
	if order == AsATale {
		j.Finder = widgets.Row(2, widgets.Grow(j.search), widgets.NewIconButton(theme.CancelIcon(), "End the search", j.ToLatest))
		j.Finder.Hide()
		j.search.OnEscape = j.ToLatest
	}
	j.Entries, j.Writer = j.newEntries(), j.newWriter(placeholder, tools)
	return j
}

// View is the journal's parts, one over another, for a card without margins.
func (j *Panel) View() *fyne.Container {
	title := widgets.Row(widgets.Gap, widgets.NewLabel("Journal", widgets.Heading), widgets.Grow(j.Finder))
	return widgets.Column(8, widgets.Inset(title), j.Entries, widgets.Inset(j.Writer))
}

func (j *Panel) newEntries() *fyne.Container {
	const gap, pageWidth = 9, 820
	j.rows = widgets.NewRepeat(widgets.Column(0), j.newRow)
	j.older = widgets.NewButton("Older entries", func() { j.turnTo(j.skipped + pageLength) })
	j.newer = widgets.NewButton("Newer entries", func() { j.turnTo(j.skipped - pageLength) })
	page := widgets.Column(gap, j.newer, j.rows.View, j.older, widgets.Pad(rowMargin, 0, j.status), j.end)
	margin := float32(widgets.CardMargin - rowMargin)
	if j.order == AsATale {
		j.tale = widgets.NewRepeat(widgets.Column(2), func(int) (*taleRow, fyne.CanvasObject) {
			row := j.newTaleRow()
			return row, row.view
		})
		margin = widgets.CardMargin
		page = widgets.Narrow(pageWidth, widgets.Column(gap, j.older, j.tale.View, j.newer, widgets.Pad(4, 0, j.status), j.end))
	}
	j.scroller = widgets.NewScroller(margin, page)
	var was fyne.Size
	return widgets.Grow(widgets.Reflow(func(size fyne.Size) {
		if size != was && j.order == AsATale && j.skipped == 0 {
			j.ui.Soon(j.scrollToNewest)
		}
		was = size
	}, j.scroller.View))
}

// Find readies the search.
func (j *Panel) Find() {
	widgets.Reveal(true, j.Finder)
	widgets.Settle(j.ui.Window.Content())
	j.ui.Focus(j.search)
}

// endSearch also puts away a tale's field for it.
func (j *Panel) endSearch() {
	j.search.Set("")
	widgets.Reveal(j.order != AsATale, j.Finder)
}

// Show brings the journal up to date. A new entry ends any search, so that what just happened is seen.
func (j *Panel) Show(story session.Story) {
	var newest time.Time
	for line := range story.Timeline() {
		newest = line.At
		break
	}
	news := story != j.story || !newest.Equal(j.newest)
	j.story, j.newest = story, newest
	// What is half typed at the table may be a secret, so it never comes up in a field that has no switch.
	j.draft.Open(view.Making(story, "journal", j.table() != nil), "")
	j.OwnDice.Set(j.ui.Settings.OwnDice)
	if news {
		j.ToLatest()
	} else {
		j.showPage()
	}
}

// ToLatest leaves any search or earlier page.
func (j *Panel) ToLatest() {
	j.endSearch()
	j.turnTo(0)
}

// OpenAt shows the entry at a depth among those around it.
func (j *Panel) OpenAt(depth int) {
	j.endSearch()
	j.kind.Set("")
	if j.order == AsATale {
		j.openTaleAt(depth)
		return
	}
	j.turnTo(depth - pageLength/2)
	j.unfold(depth)
	for _, row := range j.shown {
		if row.line.depth == depth {
			j.ui.Soon(func() { j.scroller.Show(row.view) })
		}
	}
}

func (j *Panel) turnTo(skipped int) {
	j.skipped = max(0, skipped)
	j.showPage()
	if j.order == AsATale {
		// The rest of the screen may yet change the room that there is.
		j.ui.Soon(j.scrollToNewest)
	} else {
		j.scroller.ToTop()
	}
}

// scrollToNewest stops at the heading of a scene that has just opened, if not all of it fits.
func (j *Panel) scrollToNewest() {
	j.scroller.Show(j.end)
	for _, row := range j.tale.Take(len(j.page)) {
		if row.line.latest && row.line.Tone == journal.Scene {
			j.scroller.Show(row.view)
		}
	}
}

func (j *Panel) searching() bool {
	return j.kind.Value() != "" || strings.TrimSpace(j.search.Text) != ""
}

// readPage gives the lines that are looked for, newest first, and whether there are older ones.
func (j *Panel) readPage() (page []pageLine, more bool) {
	if j.order == AsATale && !j.searching() {
		return j.readTale()
	}
	query, kind := words.ParseQuery(j.search.Text), j.kind.Value()
	depth, found := -1, 0
	for line := range j.story.Timeline() {
		depth++
		if (kind != "" && line.WithKind().Kind != kind) || !line.Matches(query) {
			continue
		}
		if len(page) == pageLength {
			return page, true
		}
		found++
		if found > j.skipped {
			page = append(page, pageLine{Line: line, depth: depth, deepest: depth})
		}
	}
	return page, false
}

func (j *Panel) showPage() {
	page, more := j.readPage()
	if len(page) == 0 && j.skipped > 0 {
		j.turnTo(0)
		return
	}
	if j.order == AsATale {
		j.showTale(page)
	} else {
		j.showRows(page)
	}
	widgets.Reveal(more, j.older)
	widgets.Reveal(j.skipped > 0, j.newer)
	if j.searching() {
		j.status.Say(words.When(len(page) == 0, "Nothing in the journal matches."))
	} else {
		j.status.Say(words.When(j.skipped == 0, j.Invitation))
	}
}
