package ruleset

import (
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// RaceID names a race, such as "human".
type RaceID string

// Orientation is a result of the orientation table, or the player's own words.
type Orientation string

// Race holds a people's rows in the creation tables.
type Race struct {
	ID     RaceID `toml:"id"`
	Name   string `toml:"name"`
	Text   string `toml:"text"`
	Emblem Emblem `toml:"emblem"`
	// Built races have structural points, two equal hands and no orientation.
	Built bool `toml:"built"`
	// Risen races use the rows of the race that they were in life.
	Risen bool `toml:"risen"`
	// Empathy follows Ruleset.EmpathyRolls; the last row adds Faith.
	Empathy      []int            `toml:"empathy"`
	LeftDie      int              `toml:"left_die"`
	RightDie     int              `toml:"right_die"`
	Orientations []OrientationRow `toml:"orientations"`
	// Modifiers are added to the scores that were rolled or bought.
	Modifiers map[kit.Attribute]int `toml:"modifiers"`
}

// OrientationRow is one range of a race's d100.
type OrientationRow struct {
	Roll Range       `toml:"roll"`
	Is   Orientation `toml:"is"`
}

// Key is what its table knows it by.
func (r Race) Key() RaceID { return r.ID }

// Race finds a race.
func (rs *Ruleset) Race(id RaceID) Race { return Find(rs.Races, id) }

// RaceIDs lists the races.
func (rs *Ruleset) RaceIDs() []RaceID { return Keys(rs.Races) }

// FormerRaceIDs lists the races that a risen character can have been.
func (rs *Ruleset) FormerRaceIDs() []RaceID {
	var living []RaceID
	for _, race := range rs.Races {
		if !race.Built && !race.Risen {
			living = append(living, race.ID)
		}
	}
	return living
}

// Score is an attribute with the race's modifier, which never takes it out of bounds.
func (r Race) Score(attribute kit.Attribute, base int) int {
	if r.Modifiers[attribute] == 0 || base == 0 {
		return base
	}
	return min(max(base+r.Modifiers[attribute], kit.MinScore), kit.MaxScore)
}

// DescribeModifiers is "Str +1, Dex −1", or empty.
func (r Race) DescribeModifiers() string {
	var all []string
	for _, attribute := range kit.Attributes() {
		if modifier := r.Modifiers[attribute]; modifier != 0 {
			all = append(all, words.Capital(string(attribute))+"\u00a0"+words.Signed(modifier))
		}
	}
	return strings.Join(all, ", ")
}
