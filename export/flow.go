package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

var (
	bodyStyle    = style{regular, 9, black}
	strongStyle  = style{bold, 9, black}
	labelStyle   = style{regular, 9, dim}
	smallStyle   = style{regular, 7.5, dim}
	figureStyle  = style{bold, 15, black}
	headingStyle = style{heading, 11.5, black}
)

const (
	gutter        = 5.0
	sectionGap    = 4.0
	headingRule   = 5.3
	headingHeight = 6.0
	writingHeight = 5.4
	footerHeight  = 6.0
	// ascent is the part of a line that lies above its baseline.
	ascent = 0.76
)

// row is a strip of a column, which a page break never cuts.
type row struct {
	height float64
	draw   func(p *page, x, top float64)
	// heldToNext keeps it in one column of a sheet with the row below.
	heldToNext bool
}

// section is a headed column of rows.
type section struct {
	title string
	rows  []row
	// width is an equal share of the band unless it is given.
	width float64
}

// flow lays bands of sections down the pages.
type flow struct {
	typesetter
	paper Paper
	pages []*page
	// y is how far down the last page is used.
	y float64
	// numbered is how many pages have their footers.
	numbered int
	// large is set while pages are laid out small, to be enlarged.
	large bool
}

func (f *flow) finish(title string) Pages {
	return Pages{title: title, paper: f.paper, pages: f.pages, Warnings: f.warnings()}
}

// fitted is a name in the largest heading type that holds it on one line.
func (f *flow) fitted(name string, width, largest, smallest float64) run {
	r := run{name, style{heading, largest, black}}
	r.style.size = max(smallest, min(largest, math.Floor(largest*width/f.set(r).width())))
	return r
}

// banner heads a document, and may have a short mark at its right.
func (f *flow) banner(title string, mark ...run) {
	aside := f.set(mark...)
	aside.draw(f.page(), margin+f.width()-aside.width(), f.y+7.4)
	width := f.width() - aside.width() - gutter
	f.strip(margin, f.paragraph(width, f.fitted(title, width, 20, 12))...)
	f.strip(margin, row{height: 2, draw: func(p *page, x, top float64) { p.rule(x, top+1, f.width(), 0.5, black) }})
}

func (f *flow) width() float64 {
	width, _ := f.paper.size()
	return (width - 2*f.paper.margin()) / f.zoom()
}

func (f *flow) bottom() float64 {
	_, height := f.paper.size()
	return f.paper.margin() + (height-2*f.paper.margin())/f.zoom() - footerHeight
}

func (f *flow) columnWidth(columns int) float64 {
	if f.large {
		return f.width()
	}
	return (f.width() - gutter*float64(columns-1)) / float64(columns)
}

func (f *flow) page() *page { return f.pages[len(f.pages)-1] }

// newPage has room for about as much as the last one held.
func (f *flow) newPage() {
	next := &page{}
	if len(f.pages) > 0 {
		next.texts, next.shapes = slices.Grow(next.texts, len(f.page().texts)*9/8), slices.Grow(next.shapes, len(f.page().shapes)*9/8)
	}
	f.pages, f.y = append(f.pages, next), f.paper.margin()
}

// paragraph wraps runs into rows, spaced for the first run's style.
func (f *flow) paragraph(width float64, runs ...run) []row {
	if len(runs) == 0 {
		return nil
	}
	var rows []row
	leading := runs[0].style.leading()
	for _, l := range f.set(runs...).wrap(width) {
		rows = append(rows, row{height: leading, draw: func(p *page, x, top float64) { l.draw(p, x, top+leading*ascent) }})
	}
	return rows
}

// prose is the player's own text, whose right-to-left paragraphs start at the right.
func (f *flow) prose(width float64, text string) []row {
	return f.styledProse(width, bodyStyle.leading(), run{trimmed(text), bodyStyle})
}

func (f *flow) styledProse(width, leading float64, runs ...run) (rows []row) {
	for _, l := range f.set(runs...).wrap(width) {
		rows = append(rows, row{height: leading, draw: func(p *page, x, top float64) {
			if l.backward() {
				x += width - l.width()
			}
			l.draw(p, x, top+leading*ascent)
		}})
	}
	return rows
}

func gap(height float64) row { return row{height: height, draw: func(*page, float64, float64) {}} }

func drawRows(p *page, rows []row, at point) {
	for _, r := range rows {
		r.draw(p, at.x, at.y)
		at.y += r.height
	}
}

func indented(rows []row, by float64) (moved []row) {
	for _, r := range rows {
		moved = append(moved, row{height: r.height, draw: func(p *page, x, top float64) { r.draw(p, x+by, top) }})
	}
	return moved
}

// strip places rows one under another, with nothing beside them.
func (f *flow) strip(x float64, rows ...row) {
	for _, r := range rows {
		if f.y+r.height > f.bottom() {
			f.newPage()
		}
		r.draw(f.page(), x, f.y)
		f.y += r.height
	}
}

func heightOf(rows []row) (height float64) {
	for _, r := range rows {
		height += r.height
	}
	return height
}

func tallest(sections []section) (height float64) {
	for _, s := range sections {
		height = max(height, headingHeight+heightOf(s.rows))
	}
	return height
}

// band places sections side by side, and carries what does not fit onto further pages under the same headings.
func (f *flow) band(sections ...section) {
	leastRoom := min(28, max(tallest(sections), headingRule+writingHeight))
	for i := range sections {
		sections[i].width = cmp.Or(sections[i].width, f.columnWidth(len(sections)))
	}
	for continued := false; len(sections) > 0; continued = true {
		f.y += sectionGap
		if continued || f.y+leastRoom > f.bottom() {
			f.newPage()
		}
		top := f.y
		for x, next := margin, 0; next < len(sections) && x+sections[next].width < margin+f.width()+1; {
			s := &sections[next]
			f.y = max(f.y, f.column(s, x, top, continued))
			x += s.width + gutter
			// On further pages a long section takes the free columns too.
			if !continued || len(s.rows) == 0 {
				next++
			}
		}
		sections = slices.DeleteFunc(sections, func(s section) bool { return len(s.rows) == 0 })
	}
}

func (f *flow) heading(title string, continued bool, at point, width float64) {
	if continued {
		title += ", continued"
	}
	f.set(run{title, headingStyle}).draw(f.page(), at.x, at.y+4)
	f.page().rule(at.x, at.y+headingRule, width, 0.25, black)
}

// column draws and removes the rows that fit, and gives where they end.
func (f *flow) column(s *section, x, y float64, continued bool) float64 {
	f.heading(s.title, continued, point{x, y}, s.width)
	for y += headingHeight; len(s.rows) > 0 && y+s.rows[0].height <= f.bottom(); s.rows = s.rows[1:] {
		s.rows[0].draw(f.page(), x, y)
		y += s.rows[0].height
	}
	return y
}

// footers numbers the pages that have been added since it was last called. Each has any mark at its left.
func (f *flow) footers(name string, mark ...run) {
	short := f.set(run{name, smallStyle}).shortened(&f.typesetter, f.width()/2)
	pages := f.pages[f.numbered:]
	f.numbered = len(f.pages)
	for i, p := range pages {
		footer := slices.Concat(short, f.set(run{fmt.Sprintf(" · page %d of %d", i+1, len(pages)), smallStyle}))
		f.set(mark...).draw(p, f.paper.margin(), f.bottom()+footerHeight-1)
		footer.draw(p, f.paper.margin()+f.width()-footer.width(), f.bottom()+footerHeight-1)
	}
}
