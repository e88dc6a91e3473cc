package rulesfile

import (
	"slices"

	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// replaceable are the tables that house rules can give whole.
var replaceable = append([]ruleset.Section{ruleset.SaveRows, ruleset.ClassRows, ruleset.RaceRows}, listSections...)

// without takes out the rows that house rules remove, and empties the tables that they replace.
func without(rs *ruleset.Ruleset, more *file) *ruleset.Ruleset {
	left := *rs
	remove(&left.Methods, ruleset.MethodRows, more)
	remove(&left.Classes, ruleset.ClassRows, more)
	remove(&left.Races, ruleset.RaceRows, more)
	remove(&left.Traits, ruleset.TraitRows, more)
	remove(&left.Maimings, ruleset.MaimingRows, more)
	remove(&left.Purchases, ruleset.PurchaseRows, more)
	remove(&left.Saves, ruleset.SaveRows, more)
	remove(&left.Numbers, ruleset.NumberRows, more)
	remove(&left.ScoreTables, ruleset.ScoreRows, more)
	remove(&left.Items, ruleset.ItemRows, more)
	remove(&left.Powers, ruleset.PowerRows, more)
	remove(&left.Skills, ruleset.SkillRows, more)
	remove(&left.Conditions, ruleset.ConditionRows, more)
	remove(&left.Kits, ruleset.KitRows, more)
	return &left
}

func remove[ID ~string, R ruleset.Keyed[ID]](rows *[]R, table ruleset.Section, more *file) {
	if slices.Contains(more.ReplaceLists, table) {
		*rows = nil
	}
	for _, name := range more.Remove[string(table)] {
		if id, err := words.Match(string(table), name, ruleset.Keys(*rows)); err == nil {
			*rows = slices.DeleteFunc(slices.Clone(*rows), func(r R) bool { return r.Key() == id })
		}
	}
}
