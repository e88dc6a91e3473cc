package export

import (
	"fmt"
	"slices"

	"unbowed/rules/words"
)

// This file is the card: its size, its parts and its place on the page.

const (
	cardsAcross, cardsDown = 3, 3
	cardPadding            = 3.7
	cardFace               = 9.0
	cardBoxHeight          = 10.5
	// ownerSide is that of the small arms that tell whose a card is.
	ownerSide = 4.5
)

// cardSizes are the sizes of type to try, until a text fits its card.
var cardSizes = []float64{10.5, 9.5, 8.5, 8, 7.5, 7, smallestType}

// deck lays out cards, nine to a page.
type deck struct {
	*flow
	pencil bool
	dealt  int
}

// stamp draws a small picture in a square.
type stamp func(p *page, at point, side float64)

// card is what is on one, from the top down. What does not fit goes on to further cards.
type card struct {
	kind, name string
	face       stamp
	boxes      []row
	text       func(size float64) []row
	// foot is what a pencil marks, and stays on the first card.
	foot []row
	// owner and ownerName end every card of a deck, since cut cards get mixed up.
	owner     stamp
	ownerName line
}

// cardSize is that of a playing card, if the margins allow it.
func (d *deck) cardSize() (width, height float64) {
	_, paper := d.paper.size()
	return min(63, d.width()/cardsAcross), min(88, (paper-2*margin)/cardsDown)
}

// inside is the room for a card's writing.
func (d *deck) inside() (width, height float64) {
	width, height = d.cardSize()
	return width - 2*cardPadding, height - 2*cardPadding
}

// place starts a card, and gives the top left corner of its writing.
func (d *deck) place() point {
	const inset = 1.3
	width, height := d.cardSize()
	place := d.dealt % (cardsAcross * cardsDown)
	if d.dealt++; place == 0 {
		d.newPage()
	}
	paperWidth, paperHeight := d.paper.size()
	x := (paperWidth-cardsAcross*width)/2 + float64(place%cardsAcross)*width
	y := (paperHeight-cardsDown*height)/2 + float64(place/cardsAcross)*height
	d.page().box(x+inset, y+inset, width-2*inset, height-2*inset)
	d.page().cutMarks(point{x, y}, point{x + width, y + height})
	return point{x + cardPadding, y + cardPadding}
}

// cutMarks are in a card's own corners, so that they take no room from the page.
func (p *page) cutMarks(from, to point) {
	const arm = 3.0
	for _, x := range [][2]float64{{from.x, from.x + arm}, {to.x, to.x - arm}} {
		for _, y := range [][2]float64{{from.y, from.y + arm}, {to.y, to.y - arm}} {
			p.shapes = append(p.shapes, shape{points: []point{{x[1], y[0]}, {x[0], y[0]}, {x[0], y[1]}}, weight: 0.12})
		}
	}
}

// deal lays out a card, and those that it goes on to. The first is bookmarked, if a title is given.
func (d *deck) deal(c card, bookmark string) {
	_, height := d.inside()
	foot := d.cardFoot(c)
	rows := d.cardRows(c, height-heightOf(foot))
	for number := 1; len(rows) > 0; number++ {
		at := d.place()
		if number > 1 {
			c.foot = nil
			foot, rows = d.cardFoot(c), append(d.continuation(c.name, number), rows...)
		} else if bookmark != "" {
			d.page().bookmark(bookmark, at.y-cardPadding)
		}
		footTop := at.y + height - heightOf(foot)
		drawRows(d.page(), foot, point{at.x, footTop})
		for ; len(rows) > 0 && at.y+rows[0].height <= footTop; rows = rows[1:] {
			rows[0].draw(d.page(), at.x, at.y)
			at.y += rows[0].height
		}
	}
}

// cardRows has the text in the largest type that fits the room, or else in one that reads well on further cards.
func (d *deck) cardRows(c card, room float64) []row {
	const indent, continuedSize = cardFace + 2, 8
	width, _ := d.inside()
	head := slices.Concat(d.paragraph(width-indent, boxName(words.OneLine(c.kind))),
		d.paragraph(width-indent, d.fitted(words.OneLine(c.name), width-indent, 13, 11)))
	face := row{draw: func(p *page, x, top float64) { c.face(p, point{x, top}, cardFace) }}
	top := slices.Concat([]row{face}, indented(head, indent), []row{gap(max(0, cardFace-heightOf(head)) + 1)}, c.boxes)
	for _, size := range cardSizes {
		if rows := slices.Concat(top, c.text(size)); heightOf(rows) <= room {
			return rows
		}
	}
	return slices.Concat(top, c.text(continuedSize))
}

func (d *deck) continuation(name string, number int) []row {
	width, _ := d.inside()
	count := d.set(run{fmt.Sprintf(", card %d", number), smallStyle})
	title := slices.Concat(d.set(run{words.OneLine(name), nameStyle}).shortened(&d.typesetter, width-count.width()), count)
	return []row{{height: 5, draw: func(p *page, x, top float64) { title.draw(p, x, top+3) }}}
}

func (d *deck) cardFoot(c card) []row {
	const above = 1.8
	width, _ := d.inside()
	foot := c.foot
	if c.owner != nil {
		foot = append(slices.Clip(foot), row{height: boxNameStyle.leading(), draw: func(p *page, x, top float64) {
			c.ownerName.draw(p, x+width-ownerSide-1-c.ownerName.width(), top+boxNameStyle.leading()*ascent)
		}})
	}
	height := above + max(ownerSide, heightOf(foot))
	return []row{{height: height, draw: func(p *page, x, top float64) {
		p.rule(x, top+above/2, width, 0.15, faint)
		drawRows(p, foot, point{x, top + height - heightOf(foot)})
		if c.owner != nil {
			c.owner(p, point{x + width - ownerSide, top + height - ownerSide}, ownerSide)
		}
	}}}
}

// tracks are the lines of a card's foot.
func (d *deck) tracks(lines ...string) []row {
	width, _ := d.inside()
	return d.paragraph(width-ownerSide-0.5, run{words.Joined("\n", lines...), style{regular, 8, black}})
}

// numbers are a card's boxes. Those with no value are left out.
func (d *deck) numbers(figures ...figure) []row {
	width, _ := d.inside()
	return d.boxed(width, cardBoxHeight, slices.DeleteFunc(figures, func(f figure) bool { return f.value == "" })...)
}

// passages are a card's paragraphs, each led by its name if it has one.
func (d *deck) passages(all ...figure) func(size float64) []row {
	width, _ := d.inside()
	return func(size float64) (rows []row) {
		plain := style{regular, size, black}
		for _, passage := range all {
			lead := words.When(passage.name != "", words.OneLine(passage.name)+". ")
			lines := d.styledProse(width, plain.leading(), run{lead, style{bold, size, black}}, run{trimmed(passage.value), plain})
			if len(lines) > 0 {
				rows = append(append(rows, gap(1.3)), lines...)
			}
		}
		return rows
	}
}
