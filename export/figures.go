package export

import (
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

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
		if used += f.widthOf(next); runs == nil {
			next, used = next[1:], f.widthOf(next[1:])
		} else if used > width {
			next[0].text, used = "\n", f.widthOf(next[1:])
		}
		runs = append(runs, next...)
	}
	return f.paragraph(width, runs...)
}

func saveFigures(s sheet.Sheet) (saves []figure) {
	for _, save := range s.Saves() {
		saves = append(saves, figure{s.SaveName(save), words.Number(s.SaveTarget(save).Total())})
	}
	return saves
}

func senseFigures(s sheet.Sheet) []figure {
	return []figure{{"Empathy", words.Number(s.Empathy.Total())}, {"Resistance", words.Number(s.Resistance.Total())}}
}

func fightFigures(s sheet.Sheet) []figure {
	return []figure{{"Attack", words.Signed(s.Attack.Total())}, {"Armor class", words.Number(s.ArmorClass.Total())}}
}

// saveNeeds are the faces that pass each save, with its modifiers counted: "11+".
func saveNeeds(s sheet.Sheet) (saves []figure) {
	for _, save := range s.Saves() {
		name := s.SaveName(save)
		// Momentum Valor has a pool of that name too.
		if s.Character.HasHealth() && name == "Health" {
			name += " save"
		}
		saves = append(saves, figure{name, words.Number(s.Save(save).LeastFace()) + "+"})
	}
	return saves
}

// modifierFigures leaves out those that are 0, as most are.
func modifierFigures(s sheet.Sheet, stats ...kit.Stat) (all []figure) {
	for _, stat := range stats {
		if total := s.Modifier(stat).Total(); total != 0 {
			all = append(all, figure{s.Rules.StatName(stat), words.Signed(total)})
		}
	}
	return all
}

func attributeFigures(s sheet.Sheet) (all []figure) {
	for _, attribute := range kit.Attributes() {
		all = append(all, figure{attribute.Short(), words.Number(s.Score(attribute))})
	}
	return all
}

// numberFigures are the rule set's numbers, but for its pools.
func numberFigures(s sheet.Sheet) (all []figure) {
	for _, number := range s.Numbers {
		if !number.IsPool() {
			all = append(all, figure{number.Name, number.Figure()})
		}
	}
	return all
}

// savesFitBeside reports saves so few and so short that they can share a row with other numbers.
func savesFitBeside(s sheet.Sheet) bool {
	const mostSaves, longestName = 3, 7
	return len(s.Rules.Saves) <= mostSaves && !slices.ContainsFunc(s.Rules.Saves, func(save ruleset.Save) bool { return len(save.Name) > longestName })
}

// poolCount is "7/23", or for a pencil "____/23".
func poolCount(pool valor.Pool, between string, pencil bool) string {
	if pencil {
		return room(5) + strings.TrimPrefix(pool.Count(between), words.Number(pool.Current))
	}
	return pool.Count(between)
}

func poolFigures(s sheet.Sheet, pencil bool) (all []figure) {
	for _, pool := range valor.Describe(s).Pools() {
		all = append(all, figure{pool.Title, poolCount(pool, "/", pencil)})
	}
	for _, pool := range s.Pools() {
		left := words.Fraction(pool.Left())
		if pencil {
			left = room(5)
		}
		all = append(all, figure{pool.Name, left + "/" + pool.Figure()})
	}
	return all
}
