package export

import (
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

const (
	// A page holds partySize. Fewer share its room, down to roomiestParty.
	partySize, roomiestParty = 8, 6
	// tallestRow is the most height that is kept on one page.
	tallestRow = 80
)

// party lays out the GM's summary.
type party struct {
	*flow
	title  string
	pencil bool
	// size is how many will be added.
	size int
	// members counts those on the last page.
	members int
	// share is the height that each has, if it needs no more.
	share float64
}

func (p *party) add(subject Subject) {
	if len(p.pages) == 0 {
		p.newPage()
		p.banner(p.title, gmOnly)
		// A little is held back for a member who needs more.
		p.share = max(0, (p.bottom()-p.y)/float64(min(max(p.size, roomiestParty), partySize))-3)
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
	const faceSide, size = 12.0, 7.5
	label, value := style{regular, size, dim}, style{bold, size, black}
	inner := width - faceSide - 1.5
	face := row{draw: func(pg *page, x, top float64) { pg.likeness(subject, s, point{x, top}, faceSide) }}
	name := slices.Concat(p.paragraph(inner, p.fitted(s.Name(), inner, 13, 9)), p.paragraph(inner, run{billing(s, p.pencil), style{regular, 8, black}}))
	return slices.Concat([]row{face}, indented(name, faceSide+1.5), []row{gap(max(0, faceSide-heightOf(name)) + 0.5)},
		p.figures(width, label, value, slices.Concat(attributeFigures(s), senseFigures(s))...))
}

func (p *party) numbers(s sheet.Sheet, conditions []kit.Condition, width, size float64) []row {
	label, value := style{regular, size, black}, style{bold, size, black}
	defences, saves := []figure{{"Armor", words.Number(s.ArmorClass.Total())}}, saveNeeds(s)
	if savesFitBeside(s) {
		defences, saves = append(defences, saves...), nil
	}
	// The first pool has its boxes.
	others := slices.Concat(poolFigures(s, p.pencil)[1:], []figure{{"Attack", words.Signed(s.Attack.Total())}})
	return slices.Concat(p.defences(valor.Describe(s).Body[0], defences, width), []row{gap(0.8)}, p.figures(width, label, value, saves...),
		p.figures(width, label, value, slices.Concat(others, modifierFigures(s, kit.Checks, kit.Sight), numberFigures(s))...),
		p.highlights(s, conditions, width, size))
}

// defences is the points in a box, room to track them, and the other boxes in what is left.
func (p *party) defences(body valor.Pool, others []figure, width float64) []row {
	const height, pointsWidth, trackWidth = 10.5, 26.0, 32.0
	const used = pointsWidth + trackWidth + 2*boxGap
	points := row{height: height, draw: func(pg *page, x, top float64) {
		p.boxedFigure(pg, point{x, top}, pointsWidth, height, figure{body.Title, words.Number(body.Max.Total())})
		pg.pencilBox(x+pointsWidth+boxGap, top, trackWidth, height)
		p.set(run{"now " + words.When(!p.pencil, words.Number(body.Current)), smallStyle}).draw(pg, x+pointsWidth+boxGap+1.5, top+3.5)
	}}
	return beside([]row{points}, p.boxed(width-used, height, others...), used, 0)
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
