package export

import (
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/sheet"
)

const (
	partySize = 8
	// tallestRow is the most height that is kept on one page.
	tallestRow = 80
)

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
	if len(p.pages) == 0 {
		p.newPage()
		p.banner(p.title)
		// A little is held back for a member who needs more.
		p.share = max(0, (p.bottom()-p.y)/partySize-3)
	}
	s, third := subject.lastingSheet(), p.columnWidth(3)
	var what []row
	for _, size := range briefSizes {
		what = p.numbers(s, passing(subject, p.pencil), p.width()-third-2, size)
		if heightOf(what) <= p.share {
			break
		}
	}
	rows := slices.Concat([]row{gap(1.5)}, beside(p.who(subject, s, third), what, third+2, p.share))
	if p.members == partySize || p.y+min(heightOf(rows), tallestRow+2) > p.bottom() {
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

func (p *party) who(subject Subject, s sheet.Sheet, width float64) []row {
	const faceSide, size = 12.0, 8
	label, value := style{regular, size, black}, style{bold, size, black}
	width -= faceSide + 1.5
	face := row{draw: func(pg *page, x, top float64) { pg.likeness(subject, s, point{x, top}, faceSide) }}
	text := slices.Concat(p.paragraph(width, p.fitted(s.Name(), width, 13, 9)), p.paragraph(width, run{billing(s, p.pencil), label}),
		p.figures(width, label, value, senseFigures(s)...))
	return slices.Concat([]row{face}, indented(text, faceSide+1.5))
}

func (p *party) numbers(s sheet.Sheet, conditions []kit.Condition, width, size float64) []row {
	label, value := style{regular, size, black}, style{bold, size, black}
	fight := fightFigures(s)
	fight[1].name = "Armor"
	above, below := saveNeeds(s), []figure(nil)
	if !savesFitBeside(s) {
		above, below = nil, above
	}
	return slices.Concat(p.scoreboard(width, slices.Concat(attributeFigures(s), above, fight)...), []row{gap(0.5)},
		p.figures(width, label, value, below...), p.figures(width, label, value, numberFigures(s)...),
		p.figures(width, label, value, slices.Concat(poolFigures(s, p.pencil), modifierFigures(s, kit.Checks, kit.Sight))...),
		p.highlights(s, conditions, width, size))
}

// beside makes one row, at least that tall, of two columns. If either is very
// long they go one under the other, where a page can break them.
func beside(first, second []row, offset, least float64) []row {
	height := max(heightOf(first), heightOf(second), least)
	if height > tallestRow {
		return slices.Concat(first, second)
	}
	return []row{{height: height, draw: func(p *page, x, top float64) {
		drawRows(p, first, point{x, top})
		drawRows(p, second, point{x + offset, top})
	}}}
}
