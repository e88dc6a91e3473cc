package solo

import (
	"iter"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// pageLength keeps a tap as quick with years of journal as with none.
const pageLength = 30

// story is the timeline, which reads downward as a tale does.
type story struct {
	screen         *Screen
	view           fyne.CanvasObject
	search         *widgets.Entry
	scroller       *widgets.Scroller
	lines          *widgets.Repeat[*line]
	shown          []*line
	earlier, later *widgets.Button
	status         *widgets.Text
	end            fyne.CanvasObject
	// skipped counts the newer entries after this page.
	skipped int
}

func (s *Screen) newStory() *story {
	y := &story{screen: s, search: widgets.NewEntry("Search the journal"), status: small(""), end: widgets.Tall(1)}
	y.lines = widgets.NewRepeat(widgets.Column(9), y.newLine)
	y.earlier = widgets.NewButton("Earlier entries", func() { y.turnTo(y.skipped + pageLength) })
	y.later = widgets.NewButton("Later entries", func() {
		y.turnTo(y.skipped - pageLength)
		y.scroller.ToTop()
	})
	y.search.OnTyped = func(string) { y.turnTo(0) }
	y.scroller = widgets.NewScroller(widgets.CardMargin, widgets.Column(9, y.earlier, y.lines.View, y.later, y.status, y.end))
	var was fyne.Size
	// The latest entry stays in view when the window or the prompt changes size.
	y.view = widgets.Reflow(func(size fyne.Size) {
		if size != was && y.skipped == 0 {
			s.desk.Soon(y.toEnd)
		}
		was = size
	}, y.scroller.View)
	return y
}

func (y *story) query() words.Query { return words.ParseQuery(y.search.Text) }

// matches gives the entries that the search finds, newest first, each with its depth in the whole timeline.
func (y *story) matches() iter.Seq2[int, campaign.News] {
	return func(yield func(int, campaign.News) bool) {
		depth, query := 0, y.query()
		for news := range y.screen.timeline() {
			if query.Matches(news.Title, news.Detail) && !yield(depth, news) {
				return
			}
			depth++
		}
	}
}

func (y *story) show() {
	type found struct {
		depth int
		news  campaign.News
	}
	var page []found
	passed, more := 0, false
	for depth, news := range y.matches() {
		if more = len(page) == pageLength; more {
			break
		}
		if passed++; passed > y.skipped {
			page = append(page, found{depth, news})
		}
	}
	if len(page) == 0 && y.skipped > 0 {
		y.skipped = 0
		y.show()
		return
	}
	slices.Reverse(page)
	searching, now, above := len(y.query()) > 0, time.Now(), ""
	y.shown = y.lines.Take(len(page))
	for i, l := range y.shown {
		l.depth = page[i].depth
		l.show(page[i].news, y.screen.speaker(page[i].news.Of))
		widgets.Reveal(searching, l.locate)
		when := words.Moment(l.news.At, now)
		if l.when.Say(""); when != above {
			l.when.Say(when)
		}
		above = when
	}
	widgets.Reveal(more, y.earlier)
	widgets.Reveal(y.skipped > 0, y.later)
	switch y.status.Say(""); {
	case searching && len(page) == 0:
		y.status.Say("Nothing in the journal matches " + words.Quote(y.search.Text) + ".")
	case !searching && y.screen.game().Scene.Number == 0:
		y.status.Say("Begin a scene, and write what your character does. Where a GM would know the answer, ask the oracle; " +
			"when you are stuck, roll a prompt.")
	}
}

func (y *story) turnTo(skipped int) {
	y.skipped = max(0, skipped)
	y.show()
	y.screen.desk.Settle()
	y.toEnd()
}

func (y *story) toEnd() { y.scroller.Show(y.end) }

// toLatest leaves any search or earlier page, so that what just happened is seen.
func (y *story) toLatest() {
	y.search.Set("")
	y.turnTo(0)
}

// openAt shows an entry at the top, with what followed it.
func (y *story) openAt(depth int) {
	const before = 2
	y.search.Set("")
	y.turnTo(depth + before + 1 - pageLength)
	for _, l := range y.shown {
		if l.depth == depth {
			y.scroller.Show(l.view)
		}
	}
}

// sceneMenu offers the latest scenes; the search finds any other.
func (y *story) sceneMenu() []*fyne.MenuItem {
	const most = 15
	items, depth := []*fyne.MenuItem{fyne.NewMenuItem("The latest entry", y.toLatest)}, 0
	for news := range y.screen.timeline() {
		if at := depth; news.Tone == journal.Scene && len(items) <= most {
			items = append(items, fyne.NewMenuItem(words.Shorten(news.Title, 50), func() { y.openAt(at) }))
		}
		depth++
	}
	return items
}

func (y *story) newLine(int) (*line, fyne.CanvasObject) {
	l := newLine()
	l.edit = widgets.NewIconButton(theme.DocumentCreateIcon(), "Edit this note", func() { y.screen.editNote(l.news) })
	l.locate = widgets.NewButton("Show", func() { y.openAt(l.depth) }).As(widgets.Quiet)
	l.locate.Hint("Show this among the entries around it.")
	l.view = widgets.Column(widgets.SmallGap, l.rule, widgets.TopRow(8,
		l.die, widgets.Grow(widgets.Column(0, l.title, l.detail)), l.when, l.edit, l.locate))
	return l, l.view
}
