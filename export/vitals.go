package export

import (
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// pool is the maximum in a box, and beside it the current value with room for a pencil.
func (l *sheetLayout) pool(now, most int, width float64) row {
	const height = 12.0
	maximum := l.set(run{l.lasting(words.Number(most), 0), figureStyle})
	boxWidth := max(16, maximum.width()+2)
	return row{height + 1.2, func(p *page, x, top float64) {
		p.box(x, top, boxWidth, height)
		maximum.drawCentred(p, x+boxWidth/2, top+8.1)
		l.pencilled(p, point{x + boxWidth + 2, top}, width-boxWidth-2, height, "now", now)
	}}
}

func (l *sheetLayout) pencilled(p *page, at point, width, height float64, label string, now int) {
	p.pencilBox(at.x, at.y, width, height)
	l.set(run{label + " ", smallStyle}, run{l.current(words.Number(now), 0), style{bold, smallStyle.size, dim}}).
		draw(p, at.x+1.6, at.y+3.6)
}

func (l *sheetLayout) vitals() []section {
	pools := float64(len(l.valor.Body) + 1)
	width := (l.width()-l.columnWidth(3))/pools - gutter
	sections := []section{l.body(width)}
	for _, pool := range l.valor.Body[1:] {
		sections = append(sections, l.furtherPool(pool, width))
	}
	return append(sections, l.spirit(width), l.saves())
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

func (l *sheetLayout) body(width float64) section {
	how := l.s.Thresholds()
	if l.s.Character.IsConstruct() {
		how = "Each full 10 damage in a round takes 1.\n" + how
	} else if sum := working(l.s.Body.Max); sum != "" {
		how = sum + ". " + how
	}
	return section{
		title: words.Capital(l.s.Body.Name()), width: width,
		rows: append([]row{l.pool(l.s.Body.Current, l.s.Body.Max.Total(), width)}, l.paragraph(width, run{how, smallStyle})...),
	}
}

// furtherPool is one that takes the damage which the first cannot.
func (l *sheetLayout) furtherPool(pool valor.Pool, width float64) section {
	var tracks []string
	for _, track := range pool.Tracks {
		tracks = append(tracks, track.Name+l.boxes(track.Length, track.Done))
	}
	remark := l.paragraph(width, run{joined("\n", pool.Remark, strings.Join(tracks, " ")), style{regular, 7, dim}})
	return section{title: pool.Title, width: width, rows: append([]row{l.pool(pool.Current, pool.Max.Total(), width)}, remark...)}
}

func (l *sheetLayout) spirit(width float64) section {
	s := section{title: "Spirit points", width: width}
	if !l.s.Character.HasSoul() {
		s.rows = l.paragraph(width, run{"None, for want of a soul.", bodyStyle})
		return s
	}
	s.rows = []row{l.pool(l.s.Spirit.Current, l.s.Spirit.Max.Total(), width)}
	if sum := working(l.s.Spirit.Max); sum != "" {
		if l.s.Character.Copied.SpiritPoints == 0 {
			sum = "Faith " + sum
		}
		s.rows = append(s.rows, l.paragraph(width, run{sum, smallStyle})...)
	}
	for _, remark := range l.s.Remarks {
		s.rows = append(s.rows, l.paragraph(width, run{remark, smallStyle})...)
	}
	return s
}

// figure is a name and its value.
type figure struct{ name, value string }

// figures writes "Dodge 12 · Health 11", never parting a name from its value.
// It leaves out those with no value.
func (f *flow) figures(width float64, name, value style, figures ...figure) []row {
	var runs []run
	used := 0.0
	for _, one := range figures {
		if one.value == "" {
			continue
		}
		next := []run{{" · ", name}, {one.name + "\u00a0", name}, {one.value, value}}
		if strings.Trim(one.value, "_") == "" {
			next[0].text, next[2].style = "  ", style{regular, value.size, faint}
		}
		if used += f.set(next...).width(); runs == nil {
			next, used = next[1:], f.set(next[1:]...).width()
		} else if used > width {
			next[0].text, used = "\n", f.set(next[1:]...).width()
		}
		runs = append(runs, next...)
	}
	return f.paragraph(width, runs...)
}

func saveFigures(s sheet.Sheet) (saves []figure) {
	for _, save := range character.Saves() {
		saves = append(saves, figure{save.Name(), words.Number(s.Character.SaveTargets[save])})
	}
	return saves
}

func senseFigures(s sheet.Sheet) []figure {
	return []figure{{"Empathy", words.Number(s.Empathy.Total())}, {"Resistance", words.Number(s.Resistance.Total())}}
}

func fightFigures(s sheet.Sheet) []figure {
	return []figure{{"Attack", words.Signed(s.Attack.Total())}, {"Armor class", words.Number(s.ArmorClass.Total())}}
}

// modifierFigures are those that most characters lack.
func modifierFigures(s sheet.Sheet) (all []figure) {
	for _, stat := range []ruleset.Stat{ruleset.Saves, ruleset.Checks, ruleset.Sight} {
		if total := s.Modifier(stat).Total(); total != 0 {
			all = append(all, figure{stat.Name(), words.Signed(total)})
		}
	}
	return all
}

func (l *sheetLayout) saves() section {
	s := section{title: "Saves and senses", width: l.columnWidth(3)}
	for _, group := range [][]figure{saveFigures(l.s), senseFigures(l.s), fightFigures(l.s), modifierFigures(l.s)} {
		for i := range group {
			group[i].value = l.lasting(group[i].value, 5)
		}
		s.rows = append(s.rows, l.figures(s.width, bodyStyle, strongStyle, group...)...)
		if l.blank && group != nil {
			s.rows = append(s.rows, gap(1.2))
		}
	}
	return s
}
