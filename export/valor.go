package export

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/words"
)

func (l *sheetLayout) valor() section {
	width := l.columnWidth(2)
	if l.s.Character.Valor.System == character.NoValor {
		return section{title: "Valor", ruled: true, rows: l.paragraph(width, run{"None: only player characters have Valor.", bodyStyle})}
	}
	rows, survive := []row{l.pips()}, "with 1 "+l.s.Body.Point
	if l.s.SurvivalDie > 0 {
		rows, survive = append(rows, l.survivalDice()), "with the survival die’s roll"
	}
	rows = append(rows, l.week("Days of peace", l.s.Character.Calendar.Peace), gap(1))
	return section{title: "Valor", rows: slices.Concat(rows,
		l.paragraph(width, run{"Spend 1 ", strongStyle}, run{"to pass a Dodge or Health save, reroll an Aura save, " +
			"use a class ability, or get up from 0 or lower " + survive + ". After surviving, make a " +
			"Health save at −1 for each missing Valor, or be maimed.", bodyStyle}),
		[]row{gap(1.5)},
		l.paragraph(width, run{"Regain 1 ", strongStyle}, run{"for a week of peace, for slaying a foe with more hit dice " +
			"than you have levels, or for seeing a comrade die. A new level refills it.", bodyStyle}),
	)}
}

func (l *sheetLayout) pips() row {
	const mostPips, room, widestPitch = 10, 56.0, 7.4
	points, most := l.s.Character.Valor.Points, l.s.MaxValor.Total()
	pitch := min(widestPitch, room/float64(most))
	radius := pitch * 0.4
	sources := []string{fmt.Sprintf("level %d", l.s.MaxValor[0].Amount)}
	for _, part := range l.s.MaxValor[1:] {
		sources = append(sources, words.Signed(part.Amount)+" "+strings.ToLower(part.Source))
	}
	return row{9, func(p *page, x, top float64) {
		if most > mostPips {
			p.pencilBox(x, top, 28, 7.5)
			l.set(run{"now", smallStyle}).draw(p, x+1.6, top+3.4)
			x += 30
		}
		for i := 0; most <= mostPips && i < most; i++ {
			centre := point{x + radius, top + 3.8}
			p.diamond(centre, radius, false)
			if i < points {
				// A small mark leaves the pip open for a pencil to cross out.
				p.diamond(centre, radius/3, true)
			}
			x += pitch
		}
		l.set(run{fmt.Sprintf("%d of %d", points, most), strongStyle}).draw(p, x+0.5, top+3.4)
		l.set(run{strings.Join(sources, ", "), smallStyle}).draw(p, x+0.5, top+6.8)
	}}
}

// ticks is a label and a row of boxes, each with its own label.
func (l *sheetLayout) ticks(label string, boxes []string, ticked int, after string) row {
	return row{5.4, func(p *page, x, top float64) {
		baseline := top + 3.8
		l.set(run{label, bodyStyle}).draw(p, x, baseline)
		x += 24
		for i, box := range boxes {
			p.tickBox(x, baseline, i < ticked)
			x = l.set(run{box, bodyStyle}).draw(p, x+tickSize+0.9, baseline) + 0.9
		}
		l.set(run{after, bodyStyle}).draw(p, x, baseline)
	}}
}

func (l *sheetLayout) survivalDice() row {
	var names []string
	for _, sides := range l.rs.SurvivalDice {
		names = append(names, fmt.Sprintf("d%d ", sides))
	}
	last := len(names) - 1
	return l.ticks("Survival die", names[:last], l.s.Character.Valor.Survivals, "then "+names[last])
}

func (l *sheetLayout) week(label string, days int) row {
	return l.ticks(label, make([]string, character.Week), days, "")
}

func (l *sheetLayout) maimingTable() section {
	s := section{title: "Maiming table"}
	for _, maiming := range l.rs.Maimings {
		s.rows = append(s.rows, row{5.4, func(p *page, x, top float64) {
			baseline := top + 3.8
			number := l.set(run{words.Number(maiming.Row), strongStyle})
			number.draw(p, x+4-number.width(), baseline)
			end := l.set(run{maiming.Name, bodyStyle}).draw(p, x+6.5, baseline)
			brief := strings.Replace(maiming.Brief, "hit points", l.s.Body.Name(), 1)
			l.set(run{brief, smallStyle}).draw(p, max(end+2, x+45), baseline)
		}})
	}
	return s
}
