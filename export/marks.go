package export

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// named is a paragraph that starts with its name, over a line.
func (l *sheetLayout) named(name, text string) []row {
	t := l.table(l.columnWidth(2), column{})
	t.pad, t.ruled = 0.45, true
	return t.styled([]run{{name, nameStyle}, {". ", nameStyle}, {text, style{regular, 8, black}}})
}

// marks are what life has done to a character.
func (l *sheetLayout) marks() block {
	b := block{title: "Injuries, banes and boons", spare: 2}
	for _, injury := range l.s.Injuries {
		b.rows = append(b.rows, l.named(injury.Name, injury.Text+" "+injury.CuredBy())...)
	}
	if slices.ContainsFunc(l.s.Injuries, func(i sheet.Injury) bool { return slices.Contains(i.Cures, ruleset.BedRest) }) {
		b.rows = append(b.rows, l.named("Days in bed", l.boxes(character.Week, l.s.Character.Calendar.BedRest))...)
	}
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
