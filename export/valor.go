package export

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// valorSections is the system's own part of the sheet, beside the table that it rolls on or buys from.
func (l *sheetLayout) valorSections() []section {
	width := l.columnWidth(2)
	var tables []section
	if l.valor.Survives {
		tables = append(tables, l.maimingTable())
	}
	if l.valor.Buys {
		width = l.columnWidth(3)
		tables = append(tables, l.priceList(l.rs, l.width()-gutter-width))
	}
	printed := l.valor.Printed
	rows := append([]row{l.counters(width)}, l.survivalDice()...)
	for _, track := range printed.Tracks {
		rows = append(rows, l.labelled(track.Name, l.boxes(track.Length, track.Done))...)
	}
	for _, rule := range printed.Rules {
		rows = append(rows, gap(1))
		rows = append(rows, l.paragraph(width, run{rule.Label + " ", style{bold, 8.5, black}}, run{rule.Text, style{regular, 8.5, black}})...)
	}
	rows = append(rows, l.figures(width, labelStyle, bodyStyle, l.casting()...)...)
	return append([]section{{title: l.valor.Valor.Title, width: width, ruled: true, rows: rows}}, tables...)
}

// counters is pips for Valor with a maximum, or else a box for each counter.
func (l *sheetLayout) counters(width float64) row {
	const height, between = 12.0, 2.0
	if l.valor.Valor.Max != nil {
		return l.pips(l.valor.Valor)
	}
	counters := l.valor.Printed.Counters
	each := (width+between)/float64(len(counters)) - between
	return row{height + 0.5, func(p *page, x, top float64) {
		for i, counter := range counters {
			l.pencilled(p, point{x + float64(i)*(each+between), top}, each, height, counter.Name, counter.Current)
		}
	}}
}

func (l *sheetLayout) pips(pool valor.Pool) row {
	const mostPips, room, widestPitch = 10, 48.0, 7.4
	points, most := pool.Current, pool.Max.Total()
	count := fmt.Sprintf("%s of %d", l.current(words.Number(points), 3), most)
	sources := []string{fmt.Sprintf("level %d", pool.Max[0].Amount)}
	for _, part := range pool.Max[1:] {
		sources = append(sources, words.Signed(part.Amount)+" "+strings.ToLower(part.Source))
	}
	if l.blank {
		most, count, sources = mostPips, "", []string{pool.Remark}
	}
	why := l.set(run{strings.Join(sources, ", "), smallStyle})
	if why.width() > l.columnWidth(2)-room-1 {
		// The Adjustments section has the labels in full.
		why = l.set(run{working(pool.Max), smallStyle}).shortened(&l.typesetter, l.columnWidth(2)-room-1)
	}
	pitch := min(widestPitch, room/float64(most))
	radius := pitch * 0.4
	return row{8.5, func(p *page, x, top float64) {
		if most > mostPips {
			p.pencilBox(x, top, 28, 7.5)
			l.set(run{"now", smallStyle}).draw(p, x+1.6, top+3.4)
			x += 30
		}
		for i := 0; most <= mostPips && i < most; i++ {
			centre := point{x + radius, top + 3.8}
			p.diamond(centre, radius, false)
			if i < points && !l.pencil {
				// A small mark leaves the pip open for a pencil to cross out.
				p.diamond(centre, radius/3, true)
			}
			x += pitch
		}
		l.set(run{count, strongStyle}).draw(p, x+0.5, top+3.4)
		why.draw(p, x+0.5, top+6.8)
	}}
}

// boxes is a row of tick boxes, led by a space that holds them to their label.
func (l *sheetLayout) boxes(count, ticked int) string {
	if ticked = min(max(ticked, 0), count); l.pencil {
		ticked = 0
	}
	return "\u00a0" + strings.Repeat(string(tickedBox), ticked) + strings.Repeat(string(emptyBox), count-ticked)
}

func (l *sheetLayout) labelled(label, text string) []row {
	t := l.table(l.columnWidth(2), column{width: 24, style: bodyStyle}, column{style: bodyStyle})
	t.pad = 0.25
	return t.record(label, text)
}

func (l *sheetLayout) survivalDice() []row {
	dice := l.valor.SurvivalDice
	if len(dice) == 0 {
		return nil
	}
	text, last := "", len(dice)-1
	for i, sides := range dice[:last] {
		text += fmt.Sprintf("%s\u00a0d%d ", l.boxes(1, l.valor.NextDie-i), sides)
	}
	return l.labelled("Survival die", fmt.Sprintf("%s then d%d", text, dice[last]))
}

func (l *sheetLayout) week(label string, days int) []row {
	return l.labelled(label, l.boxes(character.Week, days))
}

func (l *sheetLayout) maimingTable() section {
	s := section{title: "Maiming table"}
	t := l.table(l.columnWidth(2), column{width: 7, style: strongStyle, centred: true}, column{width: 38, style: bodyStyle}, column{style: smallStyle})
	t.pad = 0.25
	for _, maiming := range l.rs.Maimings {
		s.rows = append(s.rows, t.record(words.Number(maiming.Row), maiming.Name, strings.Replace(maiming.Brief, "hit points", l.s.Body.Name(), 1))...)
	}
	return s
}

// casting is how the character casts, and the class's own pools.
func (l *sheetLayout) casting() (all []figure) {
	const mostBoxes = 8
	for _, line := range l.valor.Printed.Casting {
		text := l.lasting(line.Text, 24)
		if line.Now != "" {
			text += l.current(line.Now, 5)
		}
		all = append(all, figure{line.Label, text})
	}
	for _, pool := range l.valor.Printed.Stores {
		most := pool.Max.Total()
		left := fmt.Sprintf("%s\u00a0of\u00a0%d", l.current(words.Number(pool.Current), 4), most)
		if most <= mostBoxes {
			left = strings.TrimPrefix(l.boxes(most, most-pool.Current), "\u00a0")
		}
		all = append(all, figure{pool.Title, cmp.Or(left, "0")})
	}
	return all
}

func (f *flow) priceList(rs *ruleset.Ruleset, width float64) section {
	plain := style{regular, 7.5, black}
	t := f.table(width, column{"", 21, style{bold, 7.5, black}, false}, column{"Valor", 24, plain, false},
		column{"AP", 6.5, plain, true}, column{"Action points (AP) are paid in combat only", 0, style{regular, 7, dim}, false})
	t.pad = 0.1
	s := section{title: "Price list", width: width, rows: t.head()}
	for _, purchase := range rs.Purchases {
		points := ""
		if purchase.ActionPoints > 0 {
			points = words.Number(purchase.ActionPoints)
		}
		s.rows = append(s.rows, t.record(purchase.Name, purchase.Price(), points, purchase.Text)...)
	}
	return s
}
