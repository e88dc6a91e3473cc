package rulesfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// The most rows under one heading.
const (
	maxListRows  = 1000
	maxSheetRows = 24
)

// validateRows refuses what merging a file's rows into the tables would hide.
func validateRows(rs *file) error {
	all := rs.RowIDs()
	for _, table := range slices.Sorted(maps.Keys(all)) {
		most := ruleset.MaxRows
		if slices.Contains(listSections, table) {
			most = maxListRows
		}
		if table == ruleset.SaveRows || table == ruleset.NumberRows {
			most = maxSheetRows
		}
		if len(all[table]) > most {
			return valid.In(table, "", fmt.Errorf("a file can have at most %d of [[%s]]", most, table))
		}
		for i, id := range all[table] {
			switch {
			case id == "":
				return valid.In(table, "", fmt.Errorf("every %s needs an id or a name", table))
			case (id != words.Slug(id) && !slices.Contains(listSections, table)) || utf8.RuneCountInString(id) > kit.MaxRuleName:
				return valid.In(table, id, valid.At("id", fmt.Errorf("an id is up to %d small letters, digits and hyphens", kit.MaxRuleName)))
			case slices.Index(all[table], id) < i:
				return valid.In(table, id, valid.At("id", errors.New("these rules have it twice; give one of the two another name")))
			}
		}
	}
	return valid.In("replace_lists", "", valid.OneOf("replace_lists", replaceable, rs.ReplaceLists...))
}

// findEmptyList names a list that a file gives with nothing in it, which would leave the usual one in force.
func findEmptyList(rs *file) error {
	return cmp.Or(filled("survival_dice", "survival_dice", rs.SurvivalDice), filled("empathy_rolls", "empathy_rolls", rs.EmpathyRolls),
		filled("experience", "experience", rs.Experience), filled("innate", "innate", rs.Innate),
		filled("names", "given", rs.Names.Given), filled("names", "family", rs.Names.Family),
		filled("choices", "alignment", rs.Choices.Alignment), filled("choices", "deity", rs.Choices.Deity),
		filled("choices", "trait", rs.Choices.Trait), filled("choices", "flaw", rs.Choices.Flaw), filled("choices", "bond", rs.Choices.Bond))
}

func filled[T any](table ruleset.Section, key string, list []T) error {
	return valid.In(table, "", valid.Need(list == nil || len(list) > 0, key, key+" is empty; fill it, or leave it out to keep the usual"))
}

var listSections = []ruleset.Section{ruleset.ItemRows, ruleset.PowerRows, ruleset.SkillRows, ruleset.ConditionRows}

func validateRemoval(rs *ruleset.Ruleset, removed map[string][]string) error {
	if len(removed) == 0 {
		return nil
	}
	all := rs.RowIDs()
	for _, table := range slices.Sorted(maps.Keys(removed)) {
		if err := valid.OneOf("remove", slices.Sorted(maps.Keys(all)), ruleset.Section(table)); err != nil {
			return valid.In("remove", "", valid.At(table, err))
		}
		if len(removed[table]) > maxListRows {
			return valid.In("remove", "", valid.At(table, fmt.Errorf("%s can list at most %d", table, maxListRows)))
		}
		for _, name := range removed[table] {
			if _, err := words.Match(table, name, all[ruleset.Section(table)]); err != nil {
				return valid.In("remove", "", valid.At(table, err))
			}
		}
	}
	return nil
}
