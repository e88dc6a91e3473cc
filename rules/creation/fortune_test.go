package creation_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/creation"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// changes are the numbers that differ from those of the plain level 1 Paladin.
type changes map[string]int

type traitRow struct {
	name    string
	changes changes
}

var banes = [19]traitRow{
	{"Poor Hearing", nil}, {"Speech Impediment", nil}, {"Rotten Teeth", changes{"com": 8}},
	{"Bad Luck", changes{"daily": 1}}, {"Clumsy", changes{"dex": 8}},
	{"Nearsighted", changes{"missile-attack": -2, "missile-damage": -1}}, {"Horse Enmity", nil},
	{"Cleft Palate", changes{"com": 8}}, {"Cowardly Followers", nil}, {"Fatigue", nil}, {"Directionless", nil},
	{"Loveless", nil}, {"Broke", changes{"gold": -5}}, {"Bad First Impression", nil},
	{"Thin Blood", changes{"open-wounds": 1}}, {"Albino", nil}, {"Eating Disorder", nil}, {"Power Fizzle", nil},
	{"Poor Health", changes{"hit points": 9}},
}

var boons = [19]traitRow{
	{"Good Health", nil}, {"Keen Eye", changes{"daily": 1}}, {"Good at Gambling", nil},
	{"Good Luck", changes{"daily": 1}}, {"Hulk", changes{"str": 15}}, {"Fleet Feet", nil}, {"Internal Compass", nil},
	{"Tough Skin", changes{"armor class": 12}}, {"Mastermind", changes{"daily": 1}}, {"Low Metabolism", nil},
	{"Fearless", changes{"daily": 1}}, {"Strong Mind", changes{"resistance": 20}}, {"Educated", nil},
	{"Sentinel", nil}, {"Iron Jaw", nil}, {"Heat Thrive", nil}, {"Open Mind", changes{"empathy": 20, "resistance": 20}},
	{"Natural Climber", nil}, {"Quick Recovery", changes{"daily-healing": 1}},
}

func numbers(s sheet.Sheet) changes {
	all := changes{
		"hit points": s.Body.Current, "spirit points": s.Spirit.Current, "Valor": s.Character.Valor.Points,
		"empathy": s.Empathy.Total(), "resistance": s.Resistance.Total(), "armor class": s.ArmorClass.Total(),
		"gold": s.Character.Coins.Gold, "weight": s.Character.Weight,
	}
	for _, attribute := range kit.Attributes() {
		all[string(attribute)] = s.Score(attribute)
	}
	for _, stat := range []kit.Stat{kit.Attacks, kit.MissileAttack, kit.MissileDamage,
		kit.Sight, kit.Checks, kit.Saves, kit.OpenWounds, kit.DailyHealing} {
		all[string(stat)] = s.Modifier(stat).Total()
	}
	if s.Traits[0].Daily {
		all["daily"] = 1
	}
	maps.DeleteFunc(all, func(_ string, n int) bool { return n == 0 })
	return all
}

func traitNames(s sheet.Sheet) (names []string) {
	for _, trait := range s.Traits {
		names = append(names, trait.Name)
	}
	return names
}

func TestEveryRowGivesItsTraitAndChangesOnlyItsOwnNumbers(t *testing.T) {
	for first, column := range map[int][19]traitRow{1: banes, 20: boons} {
		for i, row := range column {
			faces := []int{first, i + 1}
			if row.name == "Broke" {
				faces = append(faces, 1, 4)
			}
			want := changes{
				"hit points": 10, "spirit points": 21, "Valor": 2, "empathy": 10, "resistance": 10, "armor class": 10,
				"str": 12, "dex": 12, "con": 12, "int": 12, "wis": 12, "cha": 12, "com": 12, "faith": 15,
			}
			maps.Copy(want, row.changes)
			s := rolled(t, standard, pregen.Paladin(), creation.Fortune, faces...)
			equal(t, "traits", traitNames(s), []string{row.name})
			equal(t, row.name, numbers(s), want)
		}
	}
}

func TestAnythingBut1Or20IsNeither(t *testing.T) {
	for face := 2; face <= 19; face++ {
		equal(t, "traits", traitNames(rolled(t, standard, pregen.Paladin(), creation.Fortune, face)), nil)
	}
}

func TestRow20NestsAndADuplicateIsRerolled(t *testing.T) {
	for want, faces := range map[string][]int{
		"Hulk, Tough Skin":              {20, 20, 5, 8},
		"Hulk, Educated":                {20, 20, 5, 5, 5, 13},
		"Clumsy, Fatigue, Albino":       {1, 20, 5, 20, 10, 16},
		"Keen Eye, Hulk, Sentinel":      {20, 20, 20, 2, 5, 2, 14},
		"Poor Hearing, Clumsy, Fatigue": {1, 20, 1, 1, 20, 5, 10},
	} {
		s := rolled(t, standard, pregen.Paladin(), creation.Fortune, faces...)
		equal(t, "traits", strings.Join(traitNames(s), ", "), want)
	}
}

func TestRollingEndsWhenTheColumnIsUsedUp(t *testing.T) {
	faces := slices.Repeat([]int{20}, 30)
	for row := range 19 {
		faces = append(faces, row+1)
	}
	equal(t, "boons", len(rolled(t, standard, pregen.Paladin(), creation.Fortune, faces...).Traits), 19)
}

func TestCapsComeBeforeLossesAndNothingGoesBelow1(t *testing.T) {
	for _, c := range []struct {
		traits      []ruleset.TraitID
		attribute   kit.Attribute
		score, want int
	}{
		{[]ruleset.TraitID{"rotten-teeth", "cleft-palate"}, "com", 18, 4},
		{[]ruleset.TraitID{"rotten-teeth"}, "com", 3, 1},
		{[]ruleset.TraitID{"rotten-teeth", "rotten-teeth"}, "com", 18, 14},
		{[]ruleset.TraitID{"cleft-palate"}, "com", 18, 8},
		{[]ruleset.TraitID{"clumsy"}, "dex", 6, 6},
		{[]ruleset.TraitID{"hulk"}, "str", 17, 17},
	} {
		d := pregen.Paladin(c.traits...)
		d.Scores[c.attribute] = c.score
		equal(t, string(c.traits[0]), finished(t, standard, d).Score(c.attribute), c.want)
	}
}

func TestPoorHealthTakesAPointFromEachLevelButLeavesItOne(t *testing.T) {
	d := pregen.Paladin("poor-health")
	d.Level, d.SecondClass, d.SecondLevel = 3, "priest", 1
	equal(t, "hit points", rolled(t, standard, d, creation.HitPoints, 1, 2).Body.Current, 9+1+1+7)
	d.Race, d.Construct = "construct", "living"
	equal(t, "structural points", finished(t, standard, d).Body.Current, 3)
}

func TestStrongMindAddsToFinalEmpathyOrToResistanceAlone(t *testing.T) {
	for option, want := range map[ruleset.OptionID][2]int{"resistance": {20, 30}, "empathy": {25, 25}} {
		d := pregen.Paladin("strong-mind", "open-mind")
		d.Options["strong-mind"] = option
		s := finished(t, standard, d)
		equal(t, string(option), [2]int{s.Empathy.Total(), s.Resistance.Total()}, want)
	}
}

func TestEnduranceIsTheMeanOfStrengthAndConstitutionRoundedUp(t *testing.T) {
	if text := finished(t, standard, pregen.Paladin("heat-thrive", "hulk")).Traits[0].Text; !strings.HasSuffix(text, "Endurance is 14.") {
		t.Errorf("Strength 15 and Constitution 12 gave %q", text)
	}
}

func TestEatingDisorderSparesStartingLevels(t *testing.T) {
	d := pregen.Paladin("eating-disorder")
	d.Level = 5
	equal(t, "weight", finished(t, standard, d).Character.Weight, 0)
}

func TestDroppingHulkGivesBackTheRolledStrength(t *testing.T) {
	d := pregen.Paladin()
	d.ToggleTrait(standard, "hulk")
	d.ToggleTrait(standard, "educated")
	d.SetScore(standard, kit.Wisdom, 9)
	equal(t, "with", finished(t, standard, d).Score(kit.Strength), 15)
	d.ToggleTrait(standard, "hulk")
	s := finished(t, standard, d)
	equal(t, "without", s.Score(kit.Strength), 12)
	equal(t, "traits", traitNames(s), []string{"Educated"})
}
