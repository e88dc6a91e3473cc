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

// marks are what life has done to a character. Injuries always come with the figure.
func (l *sheetLayout) marks(withFigure bool) block {
	b := block{title: "Injuries" + words.When(l.rs.Steps.Fortune || len(l.s.Traits) > 0, ", banes and boons"), spare: 2}
	var notes []figure
	for _, trait := range l.s.Traits {
		if trait.Daily {
			trait.Text += l.boxes(1, ticked(trait.Used))
		}
		notes = append(notes, figure{trait.Name, trait.Text})
	}
	for _, adjustment := range l.s.Character.Adjustments {
		notes = append(notes, figure{words.OneLine(adjustment.Label), adjusted(adjustment)})
	}
	if withFigure || len(l.s.Injuries) > 0 {
		b.rows, notes = l.besideFigure(append(l.injuries(), notes...))
	}
	for _, note := range notes {
		b.rows = append(b.rows, l.named(note.name, note.value)...)
	}
	return b
}

func (l *sheetLayout) injuries() []figure {
	all := figuresOf(l.s.Injuries, func(i sheet.Injury) figure { return figure{i.Name, i.Text + " " + i.CuredBy()} })
	if !l.fillable() && slices.ContainsFunc(l.s.Injuries, func(i sheet.Injury) bool { return slices.Contains(i.Cures, ruleset.BedRest) }) {
		all = append(all, figure{"Days in bed", l.boxes(character.Week, l.s.Character.Calendar.BedRest)})
	}
	return all
}

// besideFigure puts the first notes, and then lines for a pencil, beside the figure that shows the injuries.
func (l *sheetLayout) besideFigure(notes []figure) (_ []row, rest []figure) {
	const figureHeight, figureWidth = 25.0, 13.5
	width := l.columnWidth(2) - figureWidth
	var rows, beside []row
	for ; len(notes) > 0 && heightOf(rows) < figureHeight; notes = notes[1:] {
		rows = append(rows, l.namedIn(width, notes[0].name, notes[0].value)...)
	}
	for heightOf(rows)+writingHeight <= figureHeight+2 {
		rows = append(rows, writingLine(width))
	}
	// The rows beside the figure become one, so that no column breaks it.
	for rows = indented(rows, figureWidth); len(rows) > 0 && heightOf(beside) < figureHeight; rows = rows[1:] {
		beside = append(beside, rows[0])
	}
	return slices.Insert(rows, 0, row{height: max(figureHeight, heightOf(beside)), draw: func(p *page, x, top float64) {
		p.body(l.s, point{x, top}, figureHeight)
		drawRows(p, beside, point{x, top})
	}}), notes
}
