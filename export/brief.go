package export

import (
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// This file tells a character in few words, for cards, the party and plain text.

func attributeFigures(s sheet.Sheet) (all []figure) {
	for _, attribute := range ruleset.Attributes() {
		all = append(all, figure{attribute.Short(), words.Number(s.Score(attribute))})
	}
	return all
}

func poolFigures(s sheet.Sheet, pencil bool) (all []figure) {
	for _, pool := range valor.Describe(s).Pools() {
		count := pool.Count("/")
		if pencil {
			count = room(5) + strings.TrimPrefix(count, words.Number(pool.Current))
		}
		all = append(all, figure{pool.Title, count})
	}
	return all
}

func strike(s sheet.Sheet, weapon character.Weapon) string {
	return attackBonus(s, weapon) + ", " + s.Damage(weapon)
}

// highlights is the weapons, and the names of injuries and traits.
func (f *flow) highlights(s sheet.Sheet, width, size float64) []row {
	label, plain := style{regular, size, dim}, style{regular, size, black}
	var runs []run
	for _, weapon := range s.Character.Weapons {
		runs = append(runs, run{"\u00a0· ", label}, run{words.OneLine(weapon.Name), plain},
			run{strings.ReplaceAll(" "+strike(s, weapon), " ", "\u00a0"), style{bold, size, black}})
	}
	var injuries, traits []string
	counts := make(map[string]int)
	for _, injury := range s.Injuries {
		if counts[injury.Name]++; counts[injury.Name] == 1 {
			injuries = append(injuries, injury.Name)
		}
	}
	for i, name := range injuries {
		if counts[name] > 1 {
			injuries[i] += "\u00a0×\u00a0" + words.Number(counts[name])
		}
	}
	for _, trait := range s.Traits {
		traits = append(traits, trait.Name)
	}
	for _, group := range []figure{{"Injuries", strings.Join(injuries, ", ")}, {"Banes and boons", strings.Join(traits, ", ")}} {
		if group.value != "" {
			runs = append(runs, run{"\u00a0· ", label}, run{strings.ReplaceAll(group.name+" ", " ", "\u00a0"), label}, run{group.value, plain})
		}
	}
	return f.paragraph(width, runs[min(1, len(runs)):]...)
}

// scoreboard is figures side by side, each under its name.
func (f *flow) scoreboard(width float64, figures ...figure) []row {
	var columns []column
	var names [][]run
	var values []string
	for _, one := range figures {
		columns = append(columns, column{style: strongStyle, centred: true})
		names, values = append(names, []run{{one.name, style{regular, 6.5, dim}}}), append(values, one.value)
	}
	t := f.table(width, columns...)
	return append(t.styled(names...), t.record(values...)...)
}

func billing(s sheet.Sheet, pencil bool) string {
	state := condition(s)
	if pencil || state == "Unhurt" {
		state = ""
	}
	return joined(" · ", s.Summary(), role(s), state)
}
