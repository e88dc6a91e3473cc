package export

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// named is a paragraph that starts with its name, over a line.
func (l *sheetLayout) named(name, text string) []row { return l.namedIn(l.columnWidth(2), name, text) }

func (l *sheetLayout) namedIn(width float64, name, text string) []row {
	t := l.table(width, column{})
	t.pad, t.ruled = 0.45, true
	return t.styled([]run{{name, nameStyle}, {". ", nameStyle}, {text, style{regular, 8, black}}})
}

// marks are what life has done to a character.
func (l *sheetLayout) marks() block {
	b := block{title: "Injuries, banes and boons", spare: 2, rows: l.injuries()}
	for _, trait := range l.s.Traits {
		if trait.Daily && trait.Used {
			trait.Text += l.boxes(1, 1)
		} else if trait.Daily {
			trait.Text += l.boxes(1, 0)
		}
		b.rows = append(b.rows, l.named(trait.Name, trait.Text)...)
	}
	for _, adjustment := range l.s.Character.Adjustments {
		b.rows = append(b.rows, l.named(words.OneLine(adjustment.Label), adjusted(adjustment))...)
	}
	return b
}

// injuries stand beside the figure that shows them.
func (l *sheetLayout) injuries() (rows []row) {
	const figureHeight, figureWidth = 28.0, 15.0
	if len(l.s.Injuries) == 0 {
		return nil
	}
	width := l.columnWidth(2) - figureWidth
	for _, injury := range l.s.Injuries {
		rows = append(rows, l.namedIn(width, injury.Name, injury.Text+" "+injury.CuredBy())...)
	}
	if slices.ContainsFunc(l.s.Injuries, func(i sheet.Injury) bool { return slices.Contains(i.Cures, ruleset.BedRest) }) {
		rows = append(rows, l.namedIn(width, "Days in bed", l.boxes(character.Week, l.s.Character.Calendar.BedRest))...)
	}
	rows = indented(rows, figureWidth)
	// The rows beside the figure become one, so that no column breaks it.
	var beside []row
	for len(rows) > 0 && heightOf(beside) < figureHeight {
		beside, rows = append(beside, rows[0]), rows[1:]
	}
	return slices.Insert(rows, 0, row{height: max(figureHeight, heightOf(beside)), draw: func(p *page, x, top float64) {
		p.body(l.s, point{x, top}, figureHeight)
		drawRows(p, beside, point{x, top})
	}})
}
