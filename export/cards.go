package export

import (
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/sheet"
)

const (
	cardsAcross, cardsDown = 2, 4
	cutMark                = 3.0
	cardFace               = 12.0
	cardPadding            = 3.5
)

// deck lays out cards. A character who does not fit on one goes on to the next.
type deck struct {
	*flow
	pencil bool
	dealt  int
}

func (d *deck) cardSize() (width, height float64) {
	_, paper := d.paper.size()
	return (d.width() - 2*cutMark) / cardsAcross, (paper - 2*margin - 2*cutMark) / cardsDown
}

// deal starts a card, and gives the top left corner of its writing.
func (d *deck) deal() point {
	width, height := d.cardSize()
	place := d.dealt % (cardsAcross * cardsDown)
	if d.dealt++; place == 0 {
		d.newPage()
		d.cutMarks()
	}
	across, down := float64(place%cardsAcross), float64(place/cardsAcross)
	x, y := margin+cutMark+across*width, margin+cutMark+down*height
	d.page().box(x+1.2, y+1.2, width-2.4, height-2.4)
	return point{x + cardPadding, y + cardPadding}
}

func (d *deck) cutMarks() {
	const length = cutMark - 0.5
	width, height := d.cardSize()
	p, right, bottom := d.page(), margin+2*cutMark+cardsAcross*width, margin+2*cutMark+cardsDown*height
	for i := range cardsAcross + 1 {
		x := margin + cutMark + float64(i)*width
		for _, y := range []float64{margin, bottom - length} {
			p.shapes = append(p.shapes, shape{points: []point{{x, y}, {x, y + length}}, weight: 0.15})
		}
	}
	for i := range cardsDown + 1 {
		for _, x := range []float64{margin, right - length} {
			p.rule(x, margin+cutMark+float64(i)*height, length, 0.15, black)
		}
	}
}

func (d *deck) add(subject Subject) {
	s, at := subject.lastingSheet(), d.deal()
	width, height := d.cardSize()
	width, height = width-2*cardPadding, height-2*cardPadding
	d.page().bookmark(s.Name(), at.y-cardPadding)
	d.page().likeness(subject, s, at, cardFace)
	var rows []row
	for _, size := range briefSizes {
		rows = d.card(s, passing(subject, d.pencil), width, size)
		if heightOf(rows) <= height {
			break
		}
	}
	y := at.y
	for _, r := range rows {
		if y+r.height > at.y+height {
			at = d.deal()
			name := d.set(run{s.Name(), smallStyle}).shortened(&d.typesetter, width-20)
			append(name, d.set(run{", continued", smallStyle})...).draw(d.page(), at.x, at.y+2.8)
			y = at.y + 4.5
		}
		r.draw(d.page(), at.x, y)
		y += r.height
	}
}

func (d *deck) card(s sheet.Sheet, conditions []kit.Condition, width, size float64) []row {
	const indent = cardFace + 2
	label, value := style{regular, size, black}, style{bold, size, black}
	head := slices.Concat(d.paragraph(width-indent, d.fitted(s.Name(), width-indent, 15, 10)), d.paragraph(width-indent, run{billing(s, d.pencil), label}))
	rule := row{height: 1.6, draw: func(p *page, x, top float64) { p.rule(x, top+1, width, 0.25, black) }}
	return slices.Concat(indented(head, indent), []row{gap(max(0, cardFace-heightOf(head))), rule},
		d.scoreboard(width, attributeFigures(s)...), []row{gap(0.5)},
		d.figures(width, label, value, poolFigures(s, d.pencil)...),
		d.figures(width, label, value, slices.Concat(fightFigures(s), senseFigures(s))...),
		d.figures(width, label, value, slices.Concat(saveNeeds(s), modifierFigures(s, kit.Checks, kit.Sight))...),
		d.figures(width, label, value, numberFigures(s)...),
		d.highlights(s, conditions, width, size))
}
