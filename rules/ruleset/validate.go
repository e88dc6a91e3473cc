package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// The limits of house rules.
const (
	// MaxRows is the most under one heading.
	MaxRows      = 100
	maxSides     = 1000
	maxMoreRolls = 10
	maxShortList = 10
)

// Validate refuses tables that play could fall through or loop on, or that
// would give a character whose file cannot be opened again.
func (rs *Ruleset) Validate() error {
	problems := []error{
		valid.In("switches", "", cmp.Or(
			valid.Within("daily_hit_points", 0, kit.MaxValue, rs.Switches.DailyHitPoints),
			valid.Within("daily_spirit_points_per_level", 0, kit.MaxValue, rs.Switches.DailySpiritPointsEach))),
		rs.Game.validate(), rs.validatePointBuy(), rs.validateInnate(), rs.Choices.validate(), rs.validateSaveKinds(),
		valid.In("least_melee_damage", "", valid.Within("least_melee_damage", 0, kit.MaxValue, rs.LeastMeleeDamage)),
		rs.Lists.Validate(), rs.validateVocabulary(), rs.validateExperience(), rs.validateSolo(),
		valid.In("survival_dice", "", cmp.Or(valid.Within("survival_dice", 1, maxSides, rs.SurvivalDice...), few("survival_dice", len(rs.SurvivalDice)))),
		valid.In("empathy_rolls", "", covers("empathy_rolls", rs.EmpathyRolls, kit.Percentile)),
		valid.In("names", "", cmp.Or(named("given", rs.Names.Given...), named("family", rs.Names.Family...))),
		valid.In("fortune", "", cmp.Or(valid.Within("die", 1, maxSides, rs.Fortune.Die),
			covers("fortune", []Range{rs.Fortune.Bane, rs.Fortune.Neither, rs.Fortune.Boon}, rs.Fortune.Die))),
	}
	// A save that is itself mistaken is named before the kind that it leaves without one.
	for _, save := range rs.Saves {
		problems = slices.Insert(problems, 0, valid.In(SaveRows, save.ID, save.validate()))
	}
	for _, number := range rs.Numbers {
		problems = append(problems, valid.In(NumberRows, number.ID, rs.validateNumber(number)))
	}
	for _, table := range rs.ScoreTables {
		problems = append(problems, valid.In(ScoreRows, table.Attribute, rs.validateScoreTable(table)))
	}
	for _, method := range rs.Methods {
		problems = append(problems, valid.In(MethodRows, method.ID, method.validate()))
	}
	for _, class := range rs.Classes {
		problems = append(problems, valid.In(ClassRows, class.ID, cmp.Or(class.validate(), rs.validateClassGrants(class))))
	}
	for _, race := range rs.Races {
		problems = append(problems, valid.In(RaceRows, race.ID, race.validate(len(rs.EmpathyRolls))))
	}
	for _, trait := range rs.Traits {
		problems = append(problems, valid.In(TraitRows, trait.ID, trait.validate()))
	}
	for _, row := range rs.Maimings {
		problems = append(problems, valid.In(MaimingRows, row.ID, row.validate()))
	}
	for _, purchase := range rs.Purchases {
		problems = append(problems, valid.In(PurchaseRows, purchase.ID, purchase.validate()))
	}
	problems = append(problems, valid.In(ClassRows, "", valid.Need(len(rs.Classes) > 0, "", "the rules need one class at least")),
		valid.In(MethodRows, "", valid.Need(len(rs.Methods) > 0, "", "the rules need one way to roll attributes at least")))
	if len(rs.FormerRaceIDs()) == 0 {
		problems = append(problems, valid.In(RaceRows, "", errors.New("one race at least must be neither built nor risen")))
	}
	return cmp.Or(append(problems, rs.validateColumn(Bane), rs.validateColumn(Boon), rs.validateMaimings())...)
}

func (rs *Ruleset) validateColumn(column Column) error {
	next := 1
	if len(rs.Column(column)) == 0 {
		return valid.In("remove", "", fmt.Errorf("the rules need one %s at least; the step can be turned off instead", column))
	}
	for _, trait := range rs.Column(column) {
		if next == UsualTwoMore && trait.Row > next {
			next++
		}
		if err := follows(trait.Row, next); err != nil {
			return valid.In(TraitRows, trait.ID, valid.At("row", fmt.Errorf("among the %ss, %w", column, err)))
		}
		next++
	}
	return nil
}

func (rs *Ruleset) validateMaimings() error {
	endless, spawned := 0, 0
	var greediest Maiming
	for i, row := range rs.Maimings {
		if err := follows(row.Row, i+1); err != nil {
			return valid.In(MaimingRows, row.ID, valid.At("row", err))
		}
		if row.Limit == 0 {
			endless++
		}
		if spawned += row.MoreRolls; row.MoreRolls >= greediest.MoreRolls {
			greediest = row
		}
	}
	// With every limited row used up, a die must still call for under one more on average.
	if spawned >= endless {
		return valid.In(MaimingRows, greediest.ID, valid.At("more_rolls", fmt.Errorf(
			"rolls on the Maiming table might never end: it needs more rows without a limit (%d) than more_rolls in all (%d)", endless, spawned)))
	}
	return nil
}

func follows(row, wanted int) error {
	switch {
	case row > wanted:
		return fmt.Errorf("there is a gap: nothing has row %d", wanted)
	case row < wanted:
		return fmt.Errorf("there is an overlap: row %d is taken twice", row)
	}
	return nil
}

func few(key string, count int) error {
	return valid.Need(count <= maxShortList, key, fmt.Sprintf("%s can list at most %d", key, maxShortList))
}

func named[S ~string](key string, names ...S) error {
	for _, name := range names {
		if length := utf8.RuneCountInString(string(name)); words.OneLine(string(name)) == "" || length > kit.MaxRuleName {
			return valid.At(key, fmt.Errorf("%s needs a name of 1 to %d characters", key, kit.MaxRuleName))
		}
	}
	return nil
}
