package store

import (
	"cmp"
	"errors"

	"unbowed/app/internal/migrate"
	"unbowed/rules/character"
	"unbowed/rules/kit"
)

// The shelves of what a player keeps for their other characters.
var (
	itemShelf      = rowShelf("item", func(row *kit.Item) *string { return &row.Name })
	powerShelf     = rowShelf("power", func(row *kit.Power) *string { return &row.Name })
	skillShelf     = rowShelf("skill", func(row *kit.Skill) *string { return &row.Name })
	conditionShelf = rowShelf("condition", func(row *kit.Condition) *string { return &row.Name })
)

func rowShelf[R interface{ Validate() error }](noun string, name func(*R) *string) shelf[R] {
	return shelf[R]{"lists", noun, 2000, name, migrate.OwnLists}
}

// OwnLists gives the items, powers, skills and conditions that the player has kept.
func (l Library) OwnLists() (kit.Lists, error) {
	items, badItem := itemShelf.all(l)
	powers, badPower := powerShelf.all(l)
	skills, badSkill := skillShelf.all(l)
	conditions, badCondition := conditionShelf.all(l)
	return kit.Lists{Items: items, Powers: powers, Skills: skills, Conditions: conditions}, cmp.Or(badItem, badPower, badSkill, badCondition)
}

// KeepRow adds an item, a power, a skill or a condition to the player's own lists, as new, in place of any of its name.
func (l Library) KeepRow(row kit.Row) error {
	switch row := row.(type) {
	case kit.Item:
		row = row.Fresh()
		row.Quantity = 1
		return itemShelf.keep(l, row)
	case kit.Power:
		row.ID, row.Spent = "", 0
		return powerShelf.keep(l, row)
	case kit.Skill:
		row.ID = ""
		return skillShelf.keep(l, row)
	case kit.Condition:
		row.ID = ""
		return conditionShelf.keep(l, row)
	}
	return errNotKept
}

var errNotKept = errors.New("only an item, a power, a skill or a condition can be kept")

// ForgetRow takes a thing out of the player's own lists. Characters who have it keep it.
func (l Library) ForgetRow(kind character.RowKind, name string) error {
	switch kind {
	case character.ItemRow:
		return itemShelf.forget(l, name)
	case character.PowerRow:
		return powerShelf.forget(l, name)
	case character.SkillRow:
		return skillShelf.forget(l, name)
	case character.ConditionRow:
		return conditionShelf.forget(l, name)
	default:
		return errNotKept
	}
}
