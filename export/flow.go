package export

import "fmt"

var (
	bodyStyle    = style{regular, 9, black}
	strongStyle  = style{bold, 9, black}
	smallStyle   = style{regular, 7.5, dim}
	figureStyle  = style{bold, 16, black}
	headingStyle = style{heading, 11.5, black}
)

const (
	gutter        = 5.0
	sectionGap    = 3.5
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

// strip places rows across the whole width.
func (f *flow) strip(rows ...row) {
	for _, r := range rows {
		if f.y+r.height > f.bottom() {
			f.newPage()
		}
		r.draw(f.page(), margin, f.y)
		f.y += r.height
	}
}

// band places sections side by side, at least that tall, and carries what does
// not fit onto further pages under the same headings.
func (f *flow) band(leastHeight float64, sections ...section) {
	const leastRoom = 28.0
	width := f.columnWidth(len(sections))
	for continued, more := false, true; more; continued = true {
		if f.y += sectionGap; continued || f.y+leastRoom > f.bottom() {
			f.newPage()
		}
		more = false
		top, ends := f.y, make([]float64, len(sections))
		f.y = min(top+leastHeight, f.bottom())
		for i := range sections {
			if continued && len(sections[i].rows) == 0 {
				sections[i].ruled = false
				continue
			}
			ends[i] = f.column(&sections[i], margin+float64(i)*(width+gutter), top, width, continued)
			f.y, more = max(f.y, ends[i]), more || len(sections[i].rows) > 0
		}
		for i, s := range sections {
			for y := f.y; s.ruled && y >= ends[i]+writingHeight*0.8; y -= writingHeight {
				f.page().rule(margin+float64(i)*(width+gutter), y, width, 0.15, faint)
			}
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
	f.page().rule(x, y+5.4, width, 0.25, black)
	for y += headingHeight; len(s.rows) > 0 && y+s.rows[0].height <= f.bottom(); s.rows = s.rows[1:] {
		s.rows[0].draw(f.page(), x, y)
		y += s.rows[0].height
	}
	return y
}

func (f *flow) footers(name string) {
	for i, p := range f.pages {
		footer := f.set(run{fmt.Sprintf("%s · page %d of %d", name, i+1, len(f.pages)), smallStyle})
		footer.draw(p, margin+f.width()-footer.width(), f.bottom()+footerHeight-1)
	}
}
