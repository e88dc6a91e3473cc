package export

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// valorBlock is the system's own part of the sheet.
func (l *sheetLayout) valorBlock() block {
	width, printed := l.columnWidth(2), l.valor.Printed
	rows := l.valorCounts(width)
	for _, rule := range printed.Rules {
		rows = append(rows, gap(0.5))
		rows = append(rows, l.paragraph(width, run{rule.Label + " ", style{bold, remarkStyle.size, black}}, run{rule.Text, remarkStyle})...)
	}
	rows = append(rows, l.figures(width, style{regular, cellStyle.size, dim}, cellStyle, l.casting()...)...)
	return block{title: l.valor.Valor.Title, rows: rows}
}

func (l *sheetLayout) valorCounts(width float64) []row {
	if l.fillable() {
		return l.labelledFields(append(l.unplaced.group(paper.Valor), l.unplaced.group(paper.Time)...))
	}
	rows := l.counters(width)
	if dice := l.survivalDice(); dice != "" {
		rows = append(rows, l.labelled("Survival die", dice)...)
	}
	for _, track := range l.valor.Printed.Tracks {
		rows = append(rows, l.labelled(track.Name, l.boxes(track.Length, track.Done))...)
	}
	return rows
}

// counters is pips for Valor with a maximum, or else a box for each counter.
func (l *sheetLayout) counters(width float64) []row {
	if l.valor.Valor.Max != nil {
		return []row{l.pips(l.valor.Valor)}
	}
	var counters []figure
	for _, counter := range l.valor.Printed.Counters {
		counters = append(counters, figure{words.Capital(counter.Name), words.Number(counter.Current)})
	}
	return []row{gap(0.4), l.pencilBoxes(width, counters...), gap(0.5)}
}

// mostPips is the most Valor that is drawn as diamonds.
const mostPips = 10

// pip is a point of Valor. One that is held has a small mark, which leaves it open for a pencil to cross out.
func (p *page) pip(centre point, radius float64, held bool) {
	p.diamond(centre, radius, false)
	if held {
		p.diamond(centre, radius*0.4, true)
	}
}

func (l *sheetLayout) pips(pool valor.Pool) row {
	const room, widestPitch = 48.0, 7.4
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
		// The adjustments are listed with the labels in full.
		why = l.set(run{working(pool.Max), smallStyle}).shortened(&l.typesetter, l.columnWidth(2)-room-1)
	}
	pitch := min(widestPitch, room/float64(most))
	radius := pitch * 0.4
	return row{height: 8.5, draw: func(p *page, x, top float64) {
		if most > mostPips {
			p.pencilBox(x, top, 28, 7.5)
			l.set(run{"now", smallStyle}).draw(p, x+1.6, top+3.4)
			x += 30
		}
		for i := 0; most <= mostPips && i < most; i++ {
			p.pip(point{x + radius, top + 3.8}, radius, i < points && !l.pencil)
			x += pitch
		}
		l.set(run{count, strongStyle}).draw(p, x+0.5, top+3.4)
		why.draw(p, x+0.5, top+6.8)
	}}
}

// boxes is a row of tick boxes, led by a space that holds them to their label.
func (l *sheetLayout) boxes(count, ticked int) string {
	if l.pencil {
		ticked = 0
	}
	return "\u00a0" + ticks(count, ticked)
}

func (l *sheetLayout) labelled(label, text string) []row {
	t := l.table(l.columnWidth(2), column{width: 22, style: cellStyle}, column{style: cellStyle})
	t.pad = 0.25
	return t.record(label, text)
}

func (l *sheetLayout) survivalDice() string {
	dice := l.valor.SurvivalDice
	if len(dice) == 0 {
		return ""
	}
	text, last := "", len(dice)-1
	for i, sides := range dice[:last] {
		text += fmt.Sprintf("%s\u00a0d%d ", l.boxes(1, l.valor.NextDie-i), sides)
	}
	return fmt.Sprintf("%s then d%d", text, dice[last])
}

func (l *sheetLayout) maimingTable() block {
	b := block{title: "Maiming table", side: rightColumn}
	t := l.table(l.columnWidth(2), column{width: 7, style: nameStyle, centred: true}, column{width: 39, style: cellStyle}, column{style: smallStyle})
	t.pad, t.ruled = 0.15, true
	for _, maiming := range l.rs.Maimings {
		name := words.Joined(" ", l.live(character.InjuryCount, kit.ID(maiming.ID), ""), maiming.Name)
		b.rows = append(b.rows, t.record(words.Number(maiming.Row), name, strings.Replace(maiming.Brief, "hit points", l.s.Body.Name(), 1))...)
	}
	return b
}

// casting is how the character casts, and the class's own pools.
func (l *sheetLayout) casting() (all []figure) {
	const mostSlots = 8
	for _, line := range l.valor.Printed.Casting {
		text := l.lasting(line.Text, 24)
		if line.Now != "" {
			text += l.current(line.Now, 5)
		}
		all = append(all, figure{line.Label, text})
	}
	if l.fillable() {
		// The stores are among the other fields.
		return all
	}
	for _, pool := range l.valor.Printed.Stores {
		most := pool.Max.Total()
		left := fmt.Sprintf("%s\u00a0of\u00a0%d", l.current(words.Number(pool.Current), 4), most)
		if most <= mostSlots {
			left = strings.TrimPrefix(l.boxes(most, most-pool.Current), "\u00a0")
		}
		all = append(all, figure{pool.Title, cmp.Or(left, "0")})
	}
	return all
}

func (l *sheetLayout) priceList() block {
	plain := style{regular, 7, black}
	t := l.table(l.columnWidth(2), column{"", 20, style{bold, 7, black}, false}, column{"Valor", 14, plain, false},
		column{"AP", 6, plain, true}, column{"Action points count in combat only", 0, style{regular, 6.5, dim}, false})
	b := block{title: "Price list", side: rightColumn, head: t.head()}
	t.pad, t.ruled = 0.15, true
	for _, purchase := range l.rs.Purchases {
		points := ""
		if purchase.ActionPoints > 0 {
			points = words.Number(purchase.ActionPoints)
		}
		b.rows = append(b.rows, t.record(purchase.Name, purchase.Price(), points, purchase.Text)...)
	}
	return b
}
