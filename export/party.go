package export

import "slices"

const partySize = 8

// party lays out the GM's summary.
type party struct {
	*flow
	title  string
	pencil bool
	// members counts those on the last page.
	members int
	// share is the height that each has, if it needs no more.
	share float64
}

func (p *party) add(subject Subject) {
	const size = 8.5
	s, third := subject.sheet(), p.columnWidth(3)-8
	rest := p.width() - third - gutter
	label, value := style{regular, size, black}, style{bold, size, black}
	who := slices.Concat(p.paragraph(third, p.fitted(s.Name(), third, 13, 9)), p.paragraph(third, run{billing(s, p.pencil), label}),
		p.figures(third, label, value, senseFigures(s)...))
	fight := fightFigures(s)
	fight[1].name = "Armor"
	what := slices.Concat(p.scoreboard(rest, slices.Concat(attributeFigures(s), saveFigures(s), fight)...), []row{gap(0.8)},
		p.figures(rest, label, value, slices.Concat(poolFigures(s, p.pencil), modifierFigures(s))...), p.highlights(s, rest, size))
	if len(p.pages) == 0 {
		p.newPage()
		p.banner(p.title)
		// A little is held back for a member who needs more.
		p.share = max(0, (p.bottom()-p.y)/partySize-4)
	}
	rows := slices.Concat([]row{gap(1.5)}, beside(who, what, third+gutter, p.share))
	if p.members == partySize || p.y+heightOf(rows[:2]) > p.bottom() {
		p.newPage()
		p.members = 0
	}
	p.members++
	p.page().bookmark(s.Name(), p.y)
	p.strip(margin, rows...)
	if p.y++; p.y < p.bottom() {
		p.page().rule(margin, p.y, p.width(), 0.2, faint)
	}
}

// beside makes one row, at least that tall, of two columns. If either is very
// long they go one under the other, where a page can break them.
func beside(left, right []row, offset, least float64) []row {
	const tallestRow = 80
	height := max(heightOf(left), heightOf(right), least)
	if height > tallestRow {
		return slices.Concat(left, right)
	}
	return []row{{height, func(p *page, x, top float64) {
		for i, rows := range [][]row{left, right} {
			y := top
			for _, r := range rows {
				r.draw(p, x+float64(i)*offset, y)
				y += r.height
			}
		}
	}}}
}
