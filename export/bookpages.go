package export

import (
	"slices"
	"strconv"

	"unbowed/rules/words"
)

// bookInset narrows the page to a line that is easy to read.
const bookInset = 22.0

var (
	bookStyle    = style{regular, 10.5, black}
	chapterStyle = style{heading, 19, black}
)

// listed is a line of the contents. Its page is known only once all is laid out.
type listed struct {
	title string
	page  int
}

// Pages has a title page, the contents, a chapter for each scene, and the heroes' sheets.
func (b Book) Pages(paper Paper) Pages {
	f, title, chapters := &flow{paper: paper}, words.OneLine(b.Title), b.chapters()
	if err := b.checkLength(chapters); err != nil {
		return Pages{refusal: err}
	}
	var contents []listed
	var names []string
	for _, chapter := range chapters {
		contents = append(contents, listed{title: chapter.title})
	}
	for _, hero := range b.Heroes {
		names = append(names, hero.sheet().Name())
		contents = append(contents, listed{title: hero.sheet().Name()})
	}
	f.titlePage(title, words.List(names, "and"))
	finishContents := f.contents(contents)
	f.newPage()
	for i, chapter := range chapters {
		contents[i].page = f.chapter(chapter)
	}
	for i, p := range f.pages[1:] {
		f.set(run{strconv.Itoa(i + 2), smallStyle}).drawCentred(p, margin+f.width()/2, f.bottom()+footerHeight-1)
	}
	f.numbered = len(f.pages)
	for i, hero := range b.Heroes {
		contents[len(chapters)+i].page = len(f.pages) + 1
		characterSheet(f, Options{}, hero)
	}
	finishContents()
	return f.finish(title)
}

func (f *flow) bookWidth() float64 { return f.width() - 2*bookInset }

func (f *flow) titlePage(title, heroes string) {
	f.newPage()
	centre := margin + f.width()/2
	centred := func(r run) {
		for _, l := range f.set(r).wrap(f.bookWidth()) {
			f.strip(centre, row{height: r.style.leading(), draw: func(p *page, x, top float64) { l.drawCentred(p, x, top+r.style.leading()*ascent) }})
		}
	}
	f.y = f.bottom() / 3
	centred(f.fitted(title, 3*f.bookWidth(), 32, 14))
	f.strip(centre, row{height: 20, draw: func(p *page, x, top float64) { p.diamond(point{x, top + 10}, 2, true) }})
	centred(run{heroes, style{italic, 13, dim}})
}

// contents keeps room for its lines, and gives what draws them.
func (f *flow) contents(lines []listed) (draw func()) {
	const lineHeight, numberWidth = 7, 14
	f.newPage()
	f.chapterTitle("Contents")
	var later []func()
	for i := range lines {
		f.strip(margin+bookInset, row{height: lineHeight, draw: func(p *page, x, top float64) {
			later = append(later, func() {
				f.set(run{lines[i].title, bookStyle}).shortened(&f.typesetter, f.bookWidth()-numberWidth).draw(p, x, top+5)
				number := f.set(run{strconv.Itoa(lines[i].page), bookStyle})
				number.draw(p, x+f.bookWidth()-number.width(), top+5)
			})
		}})
	}
	return func() {
		for _, drawLine := range later {
			drawLine()
		}
	}
}

func (f *flow) chapterTitle(title string) {
	f.page().bookmark(title, f.y)
	f.strip(margin+bookInset, slices.Concat([]row{gap(12)}, f.paragraph(f.bookWidth(), run{title, chapterStyle}), []row{gap(4)})...)
}

// chapter runs on from the one before if there is room for a fair start, and gives the number of its first page.
func (f *flow) chapter(c bookChapter) (first int) {
	const leastRoom = 60
	if f.y+leastRoom > f.bottom() {
		f.newPage()
	}
	first = len(f.pages)
	f.chapterTitle(c.title)
	for i, p := range c.passages {
		if i > 0 && (!p.smallPrint() || !c.passages[i-1].smallPrint()) {
			f.y += 2.6
		}
		f.bookPassage(p)
	}
	return first
}

func (f *flow) bookPassage(p passage) {
	const indent, mostRuns = 6, 2000
	// A long story seldom repeats a line, and the glyphs of them all would take hundreds of megabytes.
	if len(f.runs) > mostRuns {
		clear(f.runs)
	}
	line := func(runs ...run) { f.strip(margin+bookInset+indent, f.paragraph(f.bookWidth()-2*indent, runs...)...) }
	switch {
	case p.prose != "":
		f.strip(margin+bookInset, f.bookProse(p.prose)...)
	case p.inStory:
		line(run{words.When(p.title != "", p.title+" "), style{bold, 9.5, dim}}, run{p.aside, style{italic, 9.5, dim}})
	default:
		line(run{p.title + "  ", style{bold, 7.5, dim}}, run{p.aside, smallStyle})
	}
}

func (f *flow) bookProse(prose string) []row {
	var runs []run
	for _, span := range words.Emphasis(prose) {
		runs = append(runs, emphasisedRun(span, bookStyle))
	}
	return f.styledProse(f.bookWidth(), bookStyle.leading()*1.1, runs...)
}
