package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"unbowed/rules/words"
)

// Percentile is the sides of the die for empathy and orientation.
const Percentile = 100

// The limits of house rules.
const (
	// maxValue is the most that a character's file accepts from one table entry.
	maxValue     = 9999
	maxRows      = 100
	maxListRows  = 1000
	maxSheetRows = 24
	maxSides     = 1000
	maxName      = 60
	maxWords     = 1000
	maxMoreRolls = 10
	maxShortList = 10
)

// validateRows refuses what merging a file's rows into the tables would hide.
func (rs *Ruleset) validateRows() error {
	all := rs.rowIDs()
	for _, table := range slices.Sorted(maps.Keys(all)) {
		most := maxRows
		if slices.Contains(listSections, table) {
			most = maxListRows
		}
		if table == saveRows || table == numberRows {
			most = maxSheetRows
		}
		if len(all[table]) > most {
			return in(table, "", fmt.Errorf("a file can have at most %d of [[%s]]", most, table))
		}
		for i, id := range all[table] {
			switch {
			case id == "":
				return in(table, "", fmt.Errorf("every %s needs an id or a name", table))
			case id != words.Slug(id) || utf8.RuneCountInString(id) > maxName:
				return in(table, id, at("id", fmt.Errorf("an id is up to %d small letters, digits and hyphens", maxName)))
			case slices.Index(all[table], id) < i:
				return in(table, id, at("id", errors.New("the file has it twice")))
			}
		}
	}
	return in("replace_lists", "", oneOf("replace_lists", plain(replaceable), rs.ReplaceLists...))
}

// findEmptyList names a list that a file gives with nothing in it, which would leave the usual one in force.
func (rs *Ruleset) findEmptyList() error {
	return cmp.Or(filled("survival_dice", "survival_dice", rs.SurvivalDice), filled("empathy_rolls", "empathy_rolls", rs.EmpathyRolls),
		filled("experience", "experience", rs.Experience), filled("innate", "innate", rs.Innate),
		filled("names", "given", rs.Names.Given), filled("names", "family", rs.Names.Family),
		filled("choices", "alignment", rs.Choices.Alignment), filled("choices", "deity", rs.Choices.Deity))
}

func filled[T any](table section, key string, list []T) error {
	return in(table, "", need(list == nil || len(list) > 0, key, key+" is empty; fill it, or leave it out to keep the usual"))
}

var listSections = []section{itemRows, powerRows, skillRows, conditionRows}

// validate refuses tables that play could fall through or loop on, or that
// would give a character whose file cannot be opened again.
func (rs *Ruleset) validate() error {
	problems := []error{
		in("switches", "", cmp.Or(
			within("daily_hit_points", 0, maxValue, rs.Switches.DailyHitPoints),
			within("daily_spirit_points_per_level", 0, maxValue, rs.Switches.DailySpiritPointsEach))),
		rs.Game.validate(), rs.validatePointBuy(), rs.validateInnate(), rs.Choices.validate(), rs.validateSaveKinds(),
		in("least_melee_damage", "", within("least_melee_damage", 0, maxValue, rs.LeastMeleeDamage)),
		rs.Validate(), rs.validateVocabulary(), rs.validateExperience(),
		in("survival_dice", "", cmp.Or(within("survival_dice", 1, maxSides, rs.SurvivalDice...), few("survival_dice", len(rs.SurvivalDice)))),
		in("empathy_rolls", "", covers("empathy_rolls", rs.EmpathyRolls, Percentile)),
		in("names", "", cmp.Or(named("given", rs.Names.Given...), named("family", rs.Names.Family...))),
		in("fortune", "", cmp.Or(within("die", 1, maxSides, rs.Fortune.Die),
			covers("fortune", []Range{rs.Fortune.Bane, rs.Fortune.Neither, rs.Fortune.Boon}, rs.Fortune.Die))),
	}
	// A save that is itself mistaken is named before the kind that it leaves without one.
	for _, save := range rs.Saves {
		problems = slices.Insert(problems, 0, in(saveRows, save.ID, save.validate()))
	}
	for _, number := range rs.Numbers {
		problems = append(problems, in(numberRows, number.ID, rs.validateNumber(number)))
	}
	for _, table := range rs.ScoreTables {
		problems = append(problems, in(scoreRows, table.Attribute, rs.validateScoreTable(table)))
	}
	for _, method := range rs.Methods {
		problems = append(problems, in(methodRows, method.ID, method.validate()))
	}
	for _, class := range rs.Classes {
		problems = append(problems, in(classRows, class.ID, cmp.Or(class.validate(), rs.validateClassGrants(class))))
	}
	for _, race := range rs.Races {
		problems = append(problems, in(raceRows, race.ID, race.validate(len(rs.EmpathyRolls))))
	}
	for _, trait := range rs.Traits {
		problems = append(problems, in(traitRows, trait.ID, trait.validate()))
	}
	for _, row := range rs.Maimings {
		problems = append(problems, in(maimingRows, row.ID, row.validate()))
	}
	for _, purchase := range rs.Purchases {
		problems = append(problems, in(purchaseRows, purchase.ID, purchase.validate()))
	}
	problems = append(problems, in(classRows, "", need(len(rs.Classes) > 0, "", "the rules need one class at least")),
		in(methodRows, "", need(len(rs.Methods) > 0, "", "the rules need one way to roll attributes at least")))
	if len(rs.FormerRaceIDs()) == 0 {
		problems = append(problems, in(raceRows, "", errors.New("one race at least must be neither built nor risen")))
	}
	return cmp.Or(append(problems, rs.validateColumn(Bane), rs.validateColumn(Boon), rs.validateMaimings())...)
}

func (rs *Ruleset) validateColumn(column Column) error {
	next := 1
	if len(rs.Column(column)) == 0 {
		return in("remove", "", fmt.Errorf("the rules need one %s at least; the step can be turned off instead", column))
	}
	for _, trait := range rs.Column(column) {
		if next == usualTwoMore && trait.Row > next {
			next++
		}
		if err := follows(trait.Row, next); err != nil {
			return in(traitRows, trait.ID, at("row", fmt.Errorf("among the %ss, %w", column, err)))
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
			return in(maimingRows, row.ID, at("row", err))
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
		return in(maimingRows, greediest.ID, at("more_rolls", fmt.Errorf(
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

func within(key string, low, high int, values ...int) error {
	for _, value := range values {
		if value < low || value > high {
			return at(key, fmt.Errorf("%s must be from %s to %d, not %s", key, words.Number(low), high, words.Number(value)))
		}
	}
	return nil
}

func few(key string, count int) error {
	return need(count <= maxShortList, key, fmt.Sprintf("%s can list at most %d", key, maxShortList))
}

func need(holds bool, key, otherwise string) error {
	if holds {
		return nil
	}
	return at(key, errors.New(otherwise))
}

func named[S ~string](key string, names ...S) error {
	for _, name := range names {
		if length := utf8.RuneCountInString(string(name)); words.OneLine(string(name)) == "" || length > maxName {
			return at(key, fmt.Errorf("%s needs a name of 1 to %d characters", key, maxName))
		}
	}
	return nil
}

func worded(key string, texts ...string) error {
	tooLong := func(text string) bool { return utf8.RuneCountInString(text) > maxWords }
	if slices.ContainsFunc(texts, tooLong) {
		return at(key, fmt.Errorf("%s can have at most %d characters", key, maxWords))
	}
	return nil
}

func oneOf[S ~string](key string, known []S, values ...S) error {
	for _, value := range values {
		if !slices.Contains(known, value) {
			choices := slices.DeleteFunc(slices.Clone(known), func(s S) bool { return s == "" })
			return at(key, fmt.Errorf("%s cannot be %s; it takes %s", key, words.Quote(string(value)), words.List(choices, "or")))
		}
	}
	return nil
}
