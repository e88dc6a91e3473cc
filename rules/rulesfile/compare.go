package rulesfile

import (
	"fmt"
	"reflect"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// TableChanges says, a sentence each, how the tables differ from earlier ones.
func TableChanges(rs *ruleset.Ruleset, was *ruleset.Ruleset) []string {
	changes := slices.Concat(
		compare("Saves", was.Saves, rs.Saves, func(s ruleset.Save) string { return s.Name }),
		compare("Derived numbers", was.Numbers, rs.Numbers, func(n ruleset.Number) string { return n.Name }),
		compare("Tables by score", was.ScoreTables, rs.ScoreTables, func(t ruleset.ScoreTable) string { return t.Attribute.Name() }),
		compare("Classes", was.Classes, rs.Classes, func(c ruleset.Class) string { return c.Name }),
		compare("Races", was.Races, rs.Races, func(r ruleset.Race) string { return r.Name }),
		compare("Banes", was.Column(ruleset.Bane), rs.Column(ruleset.Bane), func(t ruleset.Trait) string { return t.Name }),
		compare("Boons", was.Column(ruleset.Boon), rs.Column(ruleset.Boon), func(t ruleset.Trait) string { return t.Name }),
		compare("Maimings", was.Maimings, rs.Maimings, func(m ruleset.Maiming) string { return m.Name }),
		compare("Momentum options", was.Purchases, rs.Purchases, func(p ruleset.Purchase) string { return p.Name }),
		compare("Ways to roll attributes", was.Methods, rs.Methods, func(m ruleset.AttributeMethod) string { return m.Name }),
		compare("Items", was.Items, rs.Items, kit.Item.Label), compare("Powers", was.Powers, rs.Powers, kit.Power.Label),
		compare("Skills", was.Skills, rs.Skills, kit.Skill.Label), compare("Conditions", was.Conditions, rs.Conditions, kit.Condition.Label),
		compare("Solo moves", was.Moves, rs.Moves, func(m ruleset.Move) string { return m.Name }),
		compare("Starting kits", was.Kits, rs.Kits, func(k ruleset.StartingKit) string { return string(k.Class) }))
	note := func(differs bool, change string) {
		if differs {
			changes = append(changes, change)
		}
	}
	note(len(was.Maimings) != len(rs.Maimings), fmt.Sprintf("The Maiming table is rolled on d%d.", len(rs.Maimings)))
	for _, column := range []ruleset.Column{ruleset.Bane, ruleset.Boon} {
		note(was.ColumnDie(column) != rs.ColumnDie(column), fmt.Sprintf("A %s is rolled on d%d.", column, rs.ColumnDie(column)))
	}
	note(was.Fortune != rs.Fortune, "The chance of a bane or a boon changes.")
	note(!slices.Equal(was.SurvivalDice, rs.SurvivalDice), "The survival dice change.")
	note(!slices.Equal(was.EmpathyRolls, rs.EmpathyRolls), "The ranges of the empathy table change.")
	note(!reflect.DeepEqual(was.Names, rs.Names), "The rolled names change.")
	note(!slices.Equal(was.Experience, rs.Experience), "The experience for each level changes.")
	note(!same(was.PointBuy, rs.PointBuy), "The prices of scores change.")
	note(!same(was.Solo, rs.Solo), "The numbers of solo play change.")
	note(!same(was.Innate, rs.Innate), "The table of innate powers changes.")
	note(!same(was.Choices, rs.Choices), "The choices of alignment, deity, trait, flaw or bond change.")
	note(was.LeastMeleeDamage != rs.LeastMeleeDamage, fmt.Sprintf("A melee hit does at least %d.", rs.LeastMeleeDamage))
	return changes
}

func compare[ID comparable, R ruleset.Keyed[ID]](table string, was, now []R, name func(R) string) (changes []string) {
	var added, changed, gone []string
	before, after := ruleset.Keys(was), ruleset.Keys(now)
	for _, r := range now {
		if i := slices.Index(before, r.Key()); i < 0 {
			added = append(added, name(r))
		} else if !same(was[i], r) {
			changed = append(changed, name(r))
		}
	}
	for _, r := range was {
		if !slices.Contains(after, r.Key()) {
			gone = append(gone, name(r))
		}
	}
	say := func(how string, names []string) {
		if len(names) > 0 {
			changes = append(changes, fmt.Sprintf("%s %s: %s.", table, how, some(names)))
		}
	}
	say("added", added)
	say("changed", changed)
	say("taken out", gone)
	return changes
}

// some keeps a change to a whole list from filling the screen.
func some(names []string) string {
	const most = 8
	if len(names) > most+1 {
		names = append(names[:most:most], fmt.Sprint(len(names)-most, " more"))
	}
	return words.List(names, "and")
}
