// Package ruleset holds the game's tables and switches as one value, which
// every other rules function is given.
package ruleset

import (
	"slices"

	"unbowed/rules/dice"
)

// Ruleset is the game as one table plays it. It is not changed once loaded.
type Ruleset struct {
	// Rules names the set that a file of house rules is for.
	Rules    SetID
	Game     Game
	Switches Switches
	Steps    Steps
	// SurvivalDice lists the sides of each survival die in turn; the last repeats.
	SurvivalDice []int             `toml:"survival_dice"`
	Methods      []AttributeMethod `toml:"attribute_method"`
	Classes      []Class           `toml:"class"`
	Races        []Race            `toml:"race"`
	// EmpathyRolls are the d100 ranges that each race's empathy list follows.
	EmpathyRolls []Range `toml:"empathy_rolls"`
	Fortune      Fortune
	Traits       []Trait    `toml:"trait"`
	Maimings     []Maiming  `toml:"maiming"`
	Purchases    []Purchase `toml:"purchase"`
	Names        Names
	// Experience marks each level from the second.
	Experience []int
	Lists
	Kits        []Kit        `toml:"kit"`
	Saves       []Save       `toml:"save"`
	Numbers     []Number     `toml:"number"`
	ScoreTables []ScoreTable `toml:"by_score"`
	PointBuy    PointBuy     `toml:"point_buy"`
	Innate      []InnateRow
	Choices     Choices
	// LeastMeleeDamage is what a melee hit does, however its dice fall.
	LeastMeleeDamage int `toml:"least_melee_damage"`
	// Remove lists, under each heading, the rows that house rules take out.
	Remove map[string][]string
	// ReplaceLists names the lists that house rules give whole, such as "item".
	ReplaceLists []string `toml:"replace_lists"`

	text    string
	id      ID
	set     *Ruleset
	ignored error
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
	DailyHitPoints        int  `toml:"daily_hit_points"`
	DailySpiritPointsEach int  `toml:"daily_spirit_points_per_level"`
	// AttributePoints is what a player has to spend, in rules with a PointBuy.
	AttributePoints int `toml:"attribute_points,omitempty"`
}

// MethodID names a way to roll attributes.
type MethodID string

// AttributeMethod is a way to roll attributes.
type AttributeMethod struct {
	ID   MethodID
	Name string
	Dice dice.Expr
	// Assign lets the player move the scores between attributes.
	Assign bool
}

// Names are what a character is called when the player leaves it to the dice.
type Names struct{ Given, Family []string }

// row is a table entry with an id.
type row[ID comparable] interface{ key() ID }

func (m AttributeMethod) key() MethodID { return m.ID }

// find gives the zero row for an unknown id, so that a half-made character
// can be shown. Stored characters are validated against the ids first.
func find[ID comparable, R row[ID]](rows []R, id ID) (found R) {
	if i := slices.IndexFunc(rows, func(r R) bool { return r.key() == id }); i >= 0 {
		return rows[i]
	}
	return found
}

func ids[ID comparable, R row[ID]](rows []R) []ID {
	all := make([]ID, len(rows))
	for i, r := range rows {
		all[i] = r.key()
	}
	return all
}

// Method finds a way to roll attributes; the first is the default.
func (rs *Ruleset) Method(id MethodID) AttributeMethod {
	if method := find(rs.Methods, id); method.ID != "" {
		return method
	}
	return rs.Methods[0]
}

// SurvivalDie gives the sides of the die after that many survivals at this level.
func (rs *Ruleset) SurvivalDie(survivals int) int {
	return rs.SurvivalDice[min(survivals, len(rs.SurvivalDice)-1)]
}
