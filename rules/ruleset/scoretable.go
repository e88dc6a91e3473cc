package ruleset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// ScoreTable is what each score of one attribute gives.
type ScoreTable struct {
	Attribute kit.Attribute `toml:"attribute"`
	Scores    []Range       `toml:"scores"`
	// Gives has, for each stat, a number or dice for each of Scores.
	Gives map[kit.Stat][]dice.Expr `toml:"gives"`
}

// Key is what its table knows it by.
func (t ScoreTable) Key() kit.Attribute { return t.Attribute }

// Stats lists what the table changes.
func (t ScoreTable) Stats() []kit.Stat { return slices.Sorted(maps.Keys(t.Gives)) }

// Effects are what one score gives.
func (t ScoreTable) Effects(score int) (effects []kit.Effect) {
	column := t.column(score)
	if column < 0 {
		return nil
	}
	for _, stat := range t.Stats() {
		switch given := t.Gives[stat][column]; {
		case given.HasDice():
			effects = append(effects, kit.Effect{On: stat, Dice: given})
		case given.Max() != 0:
			effects = append(effects, kit.Effect{On: stat, Add: given.Max()})
		}
	}
	return effects
}

func (rs *Ruleset) validateScoreTable(t ScoreTable) error {
	const mostStats = 20
	problems := []error{
		needAttributes("attribute", t.Attribute), covers("scores", t.Scores, kit.MaxScore),
		valid.Need(len(t.Gives) <= mostStats, "gives", fmt.Sprintf("a table can change at most %d numbers", mostStats)),
	}
	// One attribute that changed another could go round in a circle.
	known := slices.DeleteFunc(append(rs.Affectable(), kit.HitPointsPerLevel), kit.Stat.IsAttribute)
	for _, stat := range t.Stats() {
		column := t.Gives[stat]
		problems = append(problems, valid.OneOf("gives", known, stat),
			valid.Need(len(column) == len(t.Scores), "gives", fmt.Sprintf("%s needs %d values, one for each of scores, not %d", stat, len(t.Scores), len(column))))
		takesDice := slices.Contains([]kit.Stat{kit.Damage, kit.MeleeDamage, kit.MissileDamage, kit.HitPointsPerLevel}, stat)
		for _, given := range column {
			problems = append(problems, valid.Need(isFewDice(given), "gives", fmt.Sprintf("a value has at most two terms, each of up to %d dice", maxShortList)),
				valid.Within("gives", -kit.MaxValue, kit.MaxValue, given.Min(), given.Max()),
				valid.Need(takesDice || !given.HasDice(), "gives", "only damage, melee-damage, missile-damage and hp-per-level take dice"))
		}
	}
	return cmp.Or(problems...)
}

// HitPointDice is all that the tables add to the hit points of a level, for some scores.
func (rs *Ruleset) HitPointDice(score func(kit.Attribute) int) (extra dice.Expr) {
	for _, table := range rs.ScoreTables {
		if column := table.column(score(table.Attribute)); column >= 0 && table.Gives[kit.HitPointsPerLevel] != nil {
			extra = extra.Plus(table.Gives[kit.HitPointsPerLevel][column])
		}
	}
	return extra
}

func (t ScoreTable) column(score int) int {
	return slices.IndexFunc(t.Scores, func(r Range) bool { return r.Has(score) })
}

// isFewDice keeps what the tables add to a weapon's damage within what one roll can hold.
func isFewDice(given dice.Expr) bool {
	many := func(term dice.Term) bool {
		return term.Bracket != nil || term.Product != nil || term.Reroll > 1 || (term.Sides > 0 && term.Count > maxShortList)
	}
	return len(given.Terms()) <= 2 && !slices.ContainsFunc(given.Terms(), many)
}

// HitPointSource names what gives those hit points: "Constitution".
func (rs *Ruleset) HitPointSource() string {
	var names []string
	for _, table := range rs.ScoreTables {
		if table.Gives[kit.HitPointsPerLevel] != nil {
			names = append(names, table.Attribute.Name())
		}
	}
	return cmp.Or(words.List(names, "and"), "Attributes, under earlier rules")
}
