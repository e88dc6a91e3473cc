package export

import (
	"fmt"
	"math"
	"slices"
)

var (
	bodyStyle    = style{regular, 9, black}
	strongStyle  = style{bold, 9, black}
	smallStyle   = style{regular, 7.5, dim}
	figureStyle  = style{bold, 16, black}
	headingStyle = style{heading, 11.5, black}
)

const (
	gutter        = 5.0
	sectionGap    = 4.0
	headingRule   = 5.4
	headingHeight = 7.0
	writingHeight = 6.0
	footerHeight  = 6.0
)

// row is a strip of a column, which a page break never cuts.
type row struct {
	height float64
	draw   func(p *page, x, top float64)
}

// section is a headed column of rows.
type section struct {
	title string
	rows  []row
	// ruled sections have their spare height filled with lines for a pencil.
	ruled bool
}

// flow lays bands of sections down the pages.
type flow struct {
	typesetter
	paper Paper
	pages []*page
	// y is how far down the last page is used.
	y float64
}

func (f *flow) width() float64 {
	width, _ := f.paper.size()
	return width - 2*margin
}

func (f *flow) bottom() float64 {
	_, height := f.paper.size()
	return height - margin - footerHeight
}

func (f *flow) columnWidth(columns int) float64 {
	return (f.width() - gutter*float64(columns-1)) / float64(columns)
}

func (f *flow) page() *page { return f.pages[len(f.pages)-1] }

func (f *flow) newPage() { f.pages, f.y = append(f.pages, &page{}), margin }

// paragraph wraps runs into rows, spaced for the first run's style.
func (f *flow) paragraph(width float64, runs ...run) []row {
	var rows []row
	leading := runs[0].style.leading()
	for _, l := range f.set(runs...).wrap(width) {
		rows = append(rows, row{leading, func(p *page, x, top float64) { l.draw(p, x, top+leading*0.76) }})
	}
	return rows
}

func gap(height float64) row { return row{height, func(*page, float64, float64) {}} }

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

// band places sections side by side, at least that tall, and carries what does
// not fit onto further pages under the same headings.
func (f *flow) band(leastHeight float64, sections ...section) {
	const leastRoom = 28.0
	columns := len(sections)
	width := f.columnWidth(columns)
	left := func(column int) float64 { return margin + float64(column)*(width+gutter) }
	for continued := false; len(sections) > 0; continued = true {
		if f.y += sectionGap; continued || f.y+leastRoom > f.bottom() {
			f.newPage()
		}
		top, ruledFrom := f.y, make([]float64, columns)
		f.y = min(top+leastHeight, f.bottom())
		for column, next := 0, 0; column < columns && next < len(sections); column++ {
			s := &sections[next]
			end := f.column(s, left(column), top, width, continued)
			if f.y = max(f.y, end); s.ruled {
				ruledFrom[column] = end
			}
			// On further pages a long section takes the free columns too.
			if !continued || len(s.rows) == 0 {
				next++
			}
		}
		for column, from := range ruledFrom {
			if from > 0 {
				f.writingLines(left(column), top+headingRule, from, width)
			}
		}
		sections = slices.DeleteFunc(sections, func(s section) bool { return len(s.rows) == 0 })
	}
}

// writingLines rules a column below its text. They are spaced from the heading
// to the band's end, so that they are even and level with the next column's.
func (f *flow) writingLines(x, heading, from, width float64) {
	const leastGap = 3.5
	count := math.Round((f.y - heading) / writingHeight)
	for i := 1.0; i <= count; i++ {
		if y := heading + (f.y-heading)*i/count; y >= from+leastGap {
			f.page().rule(x, y, width, 0.15, faint)
		}
	}
}

// column draws and removes the rows that fit, and gives where they end.
func (f *flow) column(s *section, x, y, width float64, continued bool) float64 {
	title := s.title
	if continued {
		title += ", continued"
	}
	f.set(run{title, headingStyle}).draw(f.page(), x, y+4)
	f.page().rule(x, y+headingRule, width, 0.25, black)
	for y += headingHeight; len(s.rows) > 0 && y+s.rows[0].height <= f.bottom(); s.rows = s.rows[1:] {
		s.rows[0].draw(f.page(), x, y)
		y += s.rows[0].height
	}
	return y
}

func (f *flow) footers(name string) {
	lines := f.set(run{name, smallStyle}).wrap(f.width() / 2)
	short := slices.Concat(lines[:min(1, len(lines))]...)
	if len(lines) > 1 {
		short = append(short, f.glyph('…', smallStyle))
	}
	for i, p := range f.pages {
		footer := slices.Concat(short, f.set(run{fmt.Sprintf(" · page %d of %d", i+1, len(f.pages)), smallStyle}))
		footer.draw(p, margin+f.width()-footer.width(), f.bottom()+footerHeight-1)
	}
}
