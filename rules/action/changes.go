package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// changedSheet tells of what the rule set and the classes put on a sheet: saves, numbers, skills and powers.
func changedSheet(before, after sheet.Sheet) []journal.Figure {
	powers := func(s sheet.Sheet) (lines []line) {
		for _, power := range s.Powers() {
			if s.Grants(character.PinOf(power)) {
				lines = append(lines, line{name: power.Name})
			}
		}
		return lines
	}
	return slices.Concat(changedLines("Saves", saveLines(before), saveLines(after)), changedLines("Numbers", numberLines(before), numberLines(after)),
		changedLines("Skills", skillLines(before), skillLines(after)), changedLines("Powers", powers(before), powers(after)))
}

// line is a thing on a sheet, with its figure if it has one.
type line struct{ name, figure string }

func (l line) Label() string { return l.name }

func (l line) String() string { return words.OneLine(l.name + " " + l.figure) }

func saveLines(s sheet.Sheet) (lines []line) {
	for _, save := range s.Saves() {
		lines = append(lines, line{s.SaveName(save), words.Number(s.SaveTarget(save).Total())})
	}
	return lines
}

func numberLines(s sheet.Sheet) (lines []line) {
	for _, number := range s.Numbers {
		lines = append(lines, line{number.Name, number.Figure()})
	}
	return lines
}

func skillLines(s sheet.Sheet) (lines []line) {
	for _, skill := range s.Skills() {
		one := line{name: skill.Name}
		if skill.Check.Percent > 0 {
			one.figure = words.Number(skill.Check.Percent) + "%"
		}
		lines = append(lines, one)
	}
	return lines
}

func changedLines(kind string, before, after []line) (figures []journal.Figure) {
	var gone, gained, changed []string
	for _, old := range before {
		if kit.Index(after, old.name) < 0 {
			gone = append(gone, old.name)
		}
	}
	for _, now := range after {
		if i := kit.Index(before, now.name); i < 0 {
			gained = append(gained, now.String())
		} else if before[i].figure != now.figure {
			changed = append(changed, before[i].String()+" → "+now.figure)
		}
	}
	say := func(how string, names []string) {
		if len(names) > 0 {
			figures = append(figures, remark(kind+how+": "+words.Shorten(words.List(names, "and"), 600)))
		}
	}
	say(" lost", gone)
	say(" gained", gained)
	say("", changed)
	return figures
}

// unfitRows warns of the character's own rows that name a number, a save or a pool which the new rules lack. They are kept.
func unfitRows(before, after sheet.Sheet) []journal.Figure {
	c, rs := after.Character, after.Rules
	names := slices.Concat(unfit(rs, c.Items), unfit(rs, c.Powers), unfit(rs, c.Skills), unfit(rs, c.Conditions))
	for _, power := range c.Powers {
		if before.Rules.Pool(power.Cost.Resource).ID != "" && rs.Pool(power.Cost.Resource).ID == "" && !slices.Contains(names, power.Name) {
			names = append(names, power.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []journal.Figure{remark("To edit, since these rules lack what they name: " + words.Shorten(words.List(names, "and"), 600))}
}

func unfit[R kit.Row](rs *ruleset.Ruleset, rows []R) (names []string) {
	for _, row := range rows {
		if rs.Fits(row) != nil {
			names = append(names, row.Label())
		}
	}
	return names
}
