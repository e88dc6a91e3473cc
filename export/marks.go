package export

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

func (l *sheetLayout) named(name, text string) []row {
	return append(l.paragraph(l.columnWidth(2), run{name + ". ", strongStyle}, run{text, bodyStyle}), gap(1))
}

func (l *sheetLayout) injuries() section {
	s := section{title: "Maimings", ruled: true}
	for _, injury := range l.s.Injuries {
		s.rows = append(s.rows, l.named(injury.Name, injury.Text+" "+injury.CuredBy())...)
	}
	if slices.ContainsFunc(l.s.Injuries, func(i sheet.Injury) bool { return slices.Contains(i.Cures, ruleset.BedRest) }) {
		s.rows = append(s.rows, l.week("Days in bed", l.s.Character.Calendar.BedRest))
	}
	return s
}

func (l *sheetLayout) traits() section {
	s := section{title: "Banes and boons", ruled: true}
	for _, trait := range l.s.Traits {
		s.rows = append(s.rows, l.named(trait.Name, trait.Text)...)
		if trait.Daily {
			used := 0
			if trait.Used {
				used = 1
			}
			s.rows = append(s.rows[:len(s.rows)-1], l.ticks("Used today", []string{""}, used, ""), gap(1))
		}
	}
	return s
}

func (l *sheetLayout) gear() section {
	s, c := section{title: "Gear and coins", ruled: true}, l.s.Character
	lines := []string{l.s.Coins()}
	if c.Eyepatch {
		lines = append(lines, "An eyepatch")
	}
	if c.WeightGained > 0 {
		lines = append(lines, fmt.Sprintf("Weight gained: %d lb", c.WeightGained))
	}
	for _, text := range lines {
		s.rows = append(s.rows, l.paragraph(l.columnWidth(2), run{text, bodyStyle})...)
	}
	return s
}

func (l *sheetLayout) notes() section {
	// Blank lines at the end would otherwise spill onto empty pages.
	notes := strings.TrimRightFunc(words.Visible(l.s.Character.Notes), unicode.IsSpace)
	return section{title: "Notes", ruled: true, rows: l.paragraph(l.columnWidth(2), run{notes, bodyStyle})}
}
