package export

import (
	"slices"
	"strings"
	"unicode"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

func (f *flow) named(width float64, name, text string) []row {
	rows := f.paragraph(width, run{name, strongStyle}, run{". ", strongStyle}, run{text, bodyStyle})
	rows[len(rows)-1].height += 0.8
	return rows
}

func adjusted(a character.Adjustment) string { return a.On.Name() + " " + words.Signed(a.Amount) + "." }

func (l *sheetLayout) injuries() section {
	s, width := section{title: "Injuries", ruled: true}, l.columnWidth(2)
	for _, injury := range l.s.Injuries {
		s.rows = append(s.rows, l.named(width, injury.Name, injury.Text+" "+injury.CuredBy())...)
	}
	if slices.ContainsFunc(l.s.Injuries, func(i sheet.Injury) bool { return slices.Contains(i.Cures, ruleset.BedRest) }) {
		s.rows = append(s.rows, l.week("Days in bed", l.s.Character.Calendar.BedRest)...)
	}
	for _, adjustment := range l.s.Character.Adjustments {
		s.title = "Injuries and adjustments"
		s.rows = append(s.rows, l.named(width, words.OneLine(adjustment.Label), adjusted(adjustment))...)
	}
	return s
}

func (l *sheetLayout) traits() section {
	s := section{title: "Banes and boons", ruled: true}
	for _, trait := range l.s.Traits {
		if trait.Daily && trait.Used {
			trait.Text += l.boxes(1, 1)
		} else if trait.Daily {
			trait.Text += l.boxes(1, 0)
		}
		s.rows = append(s.rows, l.named(l.columnWidth(2), trait.Name, trait.Text)...)
	}
	return s
}

func reach(weapon character.Weapon) string {
	if weapon.Missile {
		return "missile"
	}
	return "melee"
}

func attackBonus(s sheet.Sheet, weapon character.Weapon) string {
	return words.Signed(s.Strike(weapon).Modifiers.Total())
}

func (l *sheetLayout) weapons() section {
	t := l.table(l.columnWidth(2), column{style: bodyStyle}, column{"Reach", 13, smallStyle, false},
		column{"Attack", 14, strongStyle, true}, column{"Damage", 22, strongStyle, false})
	s := section{title: "Weapons", ruled: true, rows: t.head()}
	for _, weapon := range l.s.Character.Weapons {
		s.rows = append(s.rows, t.record(words.OneLine(weapon.Name), reach(weapon), attackBonus(l.s, weapon), l.s.Damage(weapon))...)
	}
	return s
}

func belongings(s sheet.Sheet) []string {
	if s.Character.Eyepatch {
		return append(s.Gear(), "an eyepatch")
	}
	return s.Gear()
}

// listed makes a run of each item, so that each keeps its own direction.
func listed(items []string, s style) (runs []run) {
	for _, item := range items {
		runs = append(runs, run{"\u00a0· ", s}, run{item, s})
	}
	return runs[min(1, len(runs)):]
}

func (l *sheetLayout) gear() section {
	width := l.columnWidth(2)
	purse := []figure{{"Coins", l.s.Coins()}}
	if l.pencil || l.s.Coins() == "" {
		purse = []figure{{"Gold", room(12)}, {"Silver", room(12)}}
	}
	if armor := l.s.Character.Armor; armor != 0 {
		purse = append(purse, figure{"Armor", words.Signed(armor)})
	}
	return section{title: "Gear and coins", ruled: true, rows: slices.Concat(
		l.figures(width, labelStyle, strongStyle, purse...), l.paragraph(width, listed(belongings(l.s), bodyStyle)...))}
}

// trimmed drops the blank lines at the end, which would spill onto empty pages.
func trimmed(text string) string { return strings.TrimRightFunc(words.Visible(text), unicode.IsSpace) }

func (l *sheetLayout) written(title, text string) section {
	return section{title: title, ruled: true, rows: l.prose(l.columnWidth(2), text)}
}
