package export

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// pool is the maximum in a box, and beside it the current value with room for a pencil.
func (l *sheetLayout) pool(pool sheet.Pool, width float64) row {
	const height, boxWidth = 12.0, 18.0
	return row{height + 1.2, func(p *page, x, top float64) {
		p.box(x, top, boxWidth, height)
		l.set(run{words.Number(pool.Max.Total()), figureStyle}).drawCentred(p, x+boxWidth/2, top+8.1)
		p.pencilBox(x+boxWidth+2, top, width-boxWidth-2, height)
		l.set(run{"now ", smallStyle}, run{words.Number(pool.Current), style{bold, smallStyle.size, dim}}).
			draw(p, x+boxWidth+3.6, top+4)
	}}
}

// working is a sum with its long repeats multiplied: "15 + 6 × 9". It is empty
// if it would tell nothing, or take more room than it is worth.
func working(parts tally.Parts) string {
	const mostTerms, leastRepeats = 14, 4
	var terms []string
	for len(parts) > 0 {
		amount, repeats := parts[0].Amount, 1
		// The first part stands alone, since it is of another kind.
		for len(terms) > 0 && repeats < len(parts) && parts[repeats].Amount == amount {
			repeats++
		}
		switch {
		case len(terms) == 0:
			terms = append(terms, words.Number(amount))
		case repeats >= leastRepeats:
			terms = append(terms, fmt.Sprintf("%s\u00a0×\u00a0%d", words.Term(amount), repeats))
		default:
			terms, repeats = append(terms, words.Term(amount)), 1
		}
		parts = parts[repeats:]
	}
	if len(terms) < 2 || len(terms) > mostTerms {
		return ""
	}
	return strings.Join(terms, "")
}

func (l *sheetLayout) body() section {
	width := l.columnWidth(3)
	how := l.s.Thresholds()
	if l.s.Character.IsConstruct() {
		how = "Each full 10 damage in a round takes 1.\n" + how
	} else if sum := working(l.s.Body.Max); sum != "" {
		how = sum + ". " + how
	}
	return section{
		title: words.Capital(l.s.Body.Name()),
		rows:  append([]row{l.pool(l.s.Body, width)}, l.paragraph(width, run{how, smallStyle})...),
	}
}

func (l *sheetLayout) spirit() section {
	width, s := l.columnWidth(3), section{title: "Spirit points"}
	if !l.s.Character.HasSoul() {
		s.rows = l.paragraph(width, run{"None, for want of a soul.", bodyStyle})
		return s
	}
	s.rows = []row{l.pool(l.s.Spirit, width)}
	if sum := working(l.s.Spirit.Max); sum != "" {
		s.rows = append(s.rows, l.paragraph(width, run{"Faith " + sum, smallStyle})...)
	}
	for _, remark := range l.s.Remarks {
		s.rows = append(s.rows, l.paragraph(width, run{remark, smallStyle})...)
	}
	return s
}

// figure is a name and its value.
type figure struct{ name, value string }

// figures writes "Dodge 12 · Health 11", never parting a name from its value.
func (l *sheetLayout) figures(width float64, figures ...figure) []row {
	var runs []run
	for _, f := range figures {
		runs = append(runs, run{" · ", bodyStyle}, run{f.name + "\u00a0", bodyStyle}, run{f.value, strongStyle})
	}
	return l.paragraph(width, runs[1:]...)
}

func (l *sheetLayout) saves() section {
	width := l.columnWidth(3)
	var saves []figure
	for _, save := range character.Saves() {
		saves = append(saves, figure{save.Name(), words.Number(l.s.Character.SaveTargets[save])})
	}
	return section{title: "Saves and senses", rows: slices.Concat(
		l.figures(width, saves...),
		l.figures(width, figure{"Empathy", words.Number(l.s.Empathy.Total())}, figure{"Resistance", words.Number(l.s.Resistance.Total())}),
		l.figures(width, figure{"Attack", words.Signed(l.s.Attack.Total())}, figure{"Armor class", words.Number(l.s.ArmorClass.Total())}),
	)}
}
