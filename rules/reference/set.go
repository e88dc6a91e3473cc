package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// setTopics are about what a rule set adds to the standard sheet. A passage with nothing to say is left empty.
func setTopics(rs *ruleset.Ruleset) []Topic {
	game := rs.Game.Name
	return []Topic{
		{Title: "This rule set", Game: game, Passages: []Passage{covers(rs), setRulings(rs)}},
		{Title: "Point buy and races", Game: game, Passages: []Passage{pointBuy(rs), attributePoints(rs), modifiers(rs)}},
		{Title: "Derived numbers", Game: game, Passages: []Passage{numbers(rs)}},
		{Title: "Save targets", Game: game, Passages: []Passage{saveKinds(rs), saveTargets(rs)}},
		{Title: "What attributes give", Game: game, Passages: scoreTables(rs)},
		{Title: "What classes give", Game: game, Passages: []Passage{grants(rs), innate(rs), choices(rs)}},
	}
}

func (p Passage) isEmpty() bool { return p.Text == "" }

// ifFilled is the passage with its table, or an empty one if the table has no rows.
func (p Passage) ifFilled(table Table) Passage {
	if len(table.Rows) == 0 {
		return Passage{}
	}
	return p.with(table)
}

func covers(rs *ruleset.Ruleset) Passage {
	if rs.Game.Covers == rulesfile.Standard().Game.Covers {
		return Passage{}
	}
	return ruling(rs.Game.Covers)
}

func setRulings(rs *ruleset.Ruleset) Passage {
	table := newTable("Ruling")
	for _, text := range rs.Game.Rulings {
		table.add(text)
	}
	return ruling("Where this set's game is silent, these hold. They come before anything on the other pages.").ifFilled(table)
}

func pointBuy(rs *ruleset.Ruleset) Passage {
	prices := rs.PointBuy
	if !prices.Offered() {
		return Passage{}
	}
	table, costs := newTable("Score"), []string{"Points"}
	for score := prices.From; score <= prices.Highest(); score++ {
		table.Columns, costs = append(table.Columns, words.Number(score)), append(costs, words.Number(prices.Cost(score)))
	}
	table.add(costs...)
	return rule("In place of rolling, you may buy your scores at these prices.").with(table)
}

func modifiers(rs *ruleset.Ruleset) Passage {
	table := newTable("Race", "Modifiers")
	for _, race := range rs.Races {
		if text := race.DescribeModifiers(); text != "" {
			table.add(race.Name, text)
		}
	}
	return rule("Your race then changes your scores, to no less than 1.").ifFilled(table)
}

func numbers(rs *ruleset.Ruleset) Passage {
	table := newTable("Number", "Is", "Use")
	for _, n := range rs.Numbers {
		formula := "What tables and effects give"
		if !n.Formula.IsZero() {
			formula = rs.Spell(n.Formula) + ", " + n.Round.Describe()
		}
		table.add(n.Name, formula, cmp.Or(n.DescribeUse(), blank))
	}
	return rule("These numbers follow from the rest of your sheet, and change when it does.").ifFilled(table)
}

func saveKinds(rs *ruleset.Ruleset) Passage {
	if hasUsualSaves(rs) {
		return Passage{}
	}
	table := newTable("Save", "Counts as", "Its target falls")
	for _, save := range rs.Saves {
		kind, falls := save.CountsAs.Name(), blank
		if rs.Save(ruleset.SaveID(save.CountsAs)).ID == save.ID {
			kind += ", and stands for it"
		}
		if save.Falls > 0 {
			falls = fmt.Sprintf("By %d at levels %s", save.Falls, words.List(each(save.FallsAt, words.Number), "and"))
		}
		table.add(save.Name, kind, falls)
	}
	return ruling("Valor treats each save as Dodge, Health or Aura. A rule that calls for one of those three means the save that stands for it.").with(table)
}

func hasUsualSaves(rs *ruleset.Ruleset) bool {
	return slices.EqualFunc(rs.Saves, rulesfile.Standard().Saves, func(a, b ruleset.Save) bool { return a.Name == b.Name && a.Target == b.Target })
}

func saveTargets(rs *ruleset.Ruleset) Passage {
	table := newTable(append([]string{"Class"}, each(rs.Saves, func(s ruleset.Save) string { return s.Name })...)...)
	for _, class := range rs.Classes {
		targets := each(rs.Saves, func(save ruleset.Save) string {
			if target := save.TargetFor(class, 1); target > 0 {
				return words.Number(target)
			}
			return blank
		})
		if slices.ContainsFunc(targets, func(cell string) bool { return cell != blank }) {
			table.add(append([]string{class.Name}, targets...)...)
		}
	}
	return rule("These are the targets at level 1. With two classes, use the lower.").ifFilled(table)
}

func scoreTables(rs *ruleset.Ruleset) []Passage {
	passages := make([]Passage, len(kit.Attributes()))
	for _, given := range rs.ScoreTables {
		table := newTable(append([]string{"Score"}, each(given.Stats(), rs.StatName)...)...)
		for i, scores := range given.Scores {
			cells := each(given.Stats(), func(stat kit.Stat) string { return gift(given.Gives[stat][i], rs.Number(stat).BesideLoad) })
			table.add(append([]string{scores.String()}, cells...)...)
		}
		passages[slices.Index(kit.Attributes(), given.Attribute)] = rulef("%s gives these.", given.Attribute.Name()).with(table)
	}
	return passages
}

func gift(given dice.Expr, weight bool) string {
	text := given.String()
	switch {
	case weight:
		return text + " lb"
	case text == "0" || strings.HasPrefix(text, "−"):
		return text
	}
	return "+" + text
}

func grants(rs *ruleset.Ruleset) Passage {
	table := newTable("Class", "From level", "Gives")
	for _, class := range rs.Classes {
		for _, grant := range class.Grants {
			text := words.Capital(grant.Describe(rs))
			if grant.FirstClass {
				text = "As a first class only: " + text
			}
			table.add(class.Name, words.Number(grant.Level), text)
		}
	}
	return rule("A class brings these as its levels are gained.").ifFilled(table)
}

func innate(rs *ruleset.Ruleset) Passage {
	table := newTable(die(rs.InnateDie()), "Uses a day", "Intensity")
	for _, row := range rs.Innate {
		table.add(row.Roll.String(), words.Number(row.Uses), words.Number(row.Intensity))
	}
	return rule("Every character is born with one power. Name it, and roll for its strength.").ifFilled(table)
}

func choices(rs *ruleset.Ruleset) Passage {
	table := newTable("Detail", "Choices")
	if len(rs.Choices.Alignment) > 0 {
		table.add("Alignment", words.List(rs.Choices.Alignment, "or"))
	}
	if len(rs.Choices.Deity) > 0 {
		table.add("Deity", words.List(rs.Choices.Deity, "or"))
	}
	return rule("A character's story offers these.").ifFilled(table)
}
