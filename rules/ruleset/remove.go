package ruleset

import (
	"fmt"
	"maps"
	"slices"

	"unbowed/rules/words"
)

// replaceable are the tables that house rules can give whole.
var replaceable = append([]section{saveRows, classRows, raceRows}, listSections...)

// without takes out the rows that house rules remove, and empties the tables that they replace.
func (rs *Ruleset) without(more *Ruleset) *Ruleset {
	left := *rs
	remove(&left.Methods, methodRows, more)
	remove(&left.Classes, classRows, more)
	remove(&left.Races, raceRows, more)
	remove(&left.Traits, traitRows, more)
	remove(&left.Maimings, maimingRows, more)
	remove(&left.Purchases, purchaseRows, more)
	remove(&left.Saves, saveRows, more)
	remove(&left.Numbers, numberRows, more)
	remove(&left.ScoreTables, scoreRows, more)
	remove(&left.Items, itemRows, more)
	remove(&left.Powers, powerRows, more)
	remove(&left.Skills, skillRows, more)
	remove(&left.Conditions, conditionRows, more)
	remove(&left.Kits, kitRows, more)
	return &left
}

func remove[ID ~string, R row[ID]](rows *[]R, table section, more *Ruleset) {
	if slices.Contains(more.ReplaceLists, string(table)) {
		*rows = nil
	}
	for _, name := range more.Remove[string(table)] {
		*rows = slices.DeleteFunc(slices.Clone(*rows), func(r R) bool { return string(r.key()) == words.Slug(name) })
	}
}

func (rs *Ruleset) validateRemoval(removed map[string][]string) error {
	if len(removed) == 0 {
		return nil
	}
	all := rs.rowIDs()
	for _, table := range slices.Sorted(maps.Keys(removed)) {
		if err := oneOf("remove", slices.Sorted(maps.Keys(all)), section(table)); err != nil {
			return in("remove", "", at(table, err))
		}
		if len(removed[table]) > maxListRows {
			return in("remove", "", at(table, fmt.Errorf("%s can list at most %d", table, maxListRows)))
		}
		for _, name := range removed[table] {
			if _, err := words.Match(table, name, all[section(table)]); err != nil {
				return in("remove", "", at(table, err))
			}
		}
	}
	return nil
}
