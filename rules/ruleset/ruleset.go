// Package ruleset holds the game's tables and switches as one value, which
// every other rules function is given.
package ruleset

import (
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

// Ruleset is the game as one table plays it. It is not changed once loaded.
type Ruleset struct {
	Game     Game     `toml:"game"`
	Switches Switches `toml:"switches"`
	Steps    Steps    `toml:"steps"`
	// SurvivalDice lists the sides of each survival die in turn; the last repeats.
	SurvivalDice []int             `toml:"survival_dice"`
	Methods      []AttributeMethod `toml:"attribute_method"`
	Classes      []Class           `toml:"class"`
	Races        []Race            `toml:"race"`
	// EmpathyRolls are the d100 ranges that each race's empathy list follows.
	EmpathyRolls []Range    `toml:"empathy_rolls"`
	Fortune      Fortune    `toml:"fortune"`
	Traits       []Trait    `toml:"trait"`
	Maimings     []Maiming  `toml:"maiming"`
	Purchases    []Purchase `toml:"purchase"`
	Names        Names      `toml:"names"`
	// Experience marks each level from the second.
	Experience []int `toml:"experience"`
	kit.Lists
	Kits        []StartingKit `toml:"kit"`
	Saves       []Save        `toml:"save"`
	Numbers     []Number      `toml:"number"`
	ScoreTables []ScoreTable  `toml:"by_score"`
	PointBuy    PointBuy      `toml:"point_buy"`
	Innate      []InnateRow   `toml:"innate"`
	Choices     Choices       `toml:"choices"`
	Moves       []Move        `toml:"move"`
	Solo        Solo          `toml:"solo"`
	// LeastMeleeDamage is what a melee hit does, however its dice fall.
	LeastMeleeDamage int `toml:"least_melee_damage"`

	Source Source `toml:"-"`
}

// Switches are the rulings that a GM can change.
type Switches struct {
	CorrectMisprints      bool `toml:"correct_misprints"`
	RollFirstLevel        bool `toml:"roll_first_level"`
	RollSecondClass       bool `toml:"roll_second_class"`
	FormerRaceEmpathy     bool `toml:"former_race_empathy"`
	AmbidextrousBonus     bool `toml:"ambidextrous_bonus"`
	BonusLostWithHand     bool `toml:"bonus_lost_with_hand"`
	RerollNestedTens      bool `toml:"reroll_nested_tens"`
	NoPicks               bool `toml:"no_picks"`
	DailyHitPoints        int  `toml:"daily_hit_points"`
	DailySpiritPointsEach int  `toml:"daily_spirit_points_per_level"`
	// AttributePoints is what a player has to spend, in rules with a PointBuy.
	AttributePoints int `toml:"attribute_points,omitempty"`
}

// MethodID names a way to roll attributes.
type MethodID string

// AttributeMethod is a way to roll attributes.
type AttributeMethod struct {
	ID   MethodID  `toml:"id"`
	Name string    `toml:"name"`
	Dice dice.Expr `toml:"dice"`
	// Assign lets the player move the scores between attributes.
	Assign bool `toml:"assign"`
}

// Names are what a character is called when the player leaves it to the dice.
type Names struct {
	Given  []string `toml:"given"`
	Family []string `toml:"family"`
}

// Keyed is a table entry with an id.
type Keyed[ID comparable] interface{ Key() ID }

// Key is what its table knows it by.
func (m AttributeMethod) Key() MethodID { return m.ID }

// Find gives the zero row for an unknown id, so that a half-made character
// can be shown. Stored characters are validated against the ids first.
func Find[ID comparable, R Keyed[ID]](rows []R, id ID) (found R) {
	if i := slices.IndexFunc(rows, func(r R) bool { return r.Key() == id }); i >= 0 {
		return rows[i]
	}
	return found
}

// Keys lists the ids of some rows.
func Keys[ID comparable, R Keyed[ID]](rows []R) []ID {
	all := make([]ID, len(rows))
	for i, r := range rows {
		all[i] = r.Key()
	}
	return all
}

// Method finds a way to roll attributes; the first is the default.
func (rs *Ruleset) Method(id MethodID) AttributeMethod {
	if method := Find(rs.Methods, id); method.ID != "" {
		return method
	}
	return rs.Methods[0]
}

// SurvivalDie gives the sides of the die after that many survivals at this level.
func (rs *Ruleset) SurvivalDie(survivals int) int {
	return rs.SurvivalDice[min(survivals, len(rs.SurvivalDice)-1)]
}
