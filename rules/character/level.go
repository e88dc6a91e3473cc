package character

import (
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// MaxLevel is the highest level of a class.
const MaxLevel = 50

// Level is one level of one class, with what it gave when it was gained.
type Level struct {
	Class ruleset.ClassID `json:"class"`
	// HitPoints is the hit die with its bonus, before any bane.
	HitPoints int `json:"hit_points"`
	// Bonus is the hit points that an attribute added or took.
	Bonus        int `json:"bonus,omitempty"`
	Faith        int `json:"faith"`
	SpiritPoints int `json:"spirit_points"`
}

// ClassLevel is how far a character has come in one class.
type ClassLevel struct {
	Class ruleset.ClassID
	Level int
}

// Classes lists the first class and then any second one.
func (c Character) Classes() []ClassLevel {
	var classes []ClassLevel
	for _, level := range c.Levels {
		i := slices.IndexFunc(classes, func(have ClassLevel) bool { return have.Class == level.Class })
		if i < 0 {
			i, classes = len(classes), append(classes, ClassLevel{Class: level.Class})
		}
		classes[i].Level++
	}
	return classes
}

// LevelIn is the level in one class, or 0.
func (c Character) LevelIn(class ruleset.ClassID) int {
	for _, have := range c.Classes() {
		if have.Class == class {
			return have.Level
		}
	}
	return 0
}

// Level is the highest class level.
func (c Character) Level() int {
	level := 0
	for _, class := range c.Classes() {
		level = max(level, class.Level)
	}
	return level
}

// RollsHitDie reports whether the next level of a class rolls its hit die, as
// opposed to taking the maximum or, for a Construct, having none.
func (c Character) RollsHitDie(rs *ruleset.Ruleset, class ruleset.ClassID) bool {
	switch {
	case c.IsConstruct():
		return false
	case len(c.Levels) == 0:
		return rs.Switches.RollFirstLevel
	case c.Levels[0].Class != class:
		return rs.Switches.RollSecondClass
	}
	return true
}

// NextLevel works out the next level of a class at the given Faith. If the die
// cannot be rolled yet, the error comes with a level that has no hit points.
func (c Character) NextLevel(rs *ruleset.Ruleset, id ruleset.ClassID, faith int, source dice.Source) (Level, error) {
	class := rs.Class(id)
	level := Level{Class: id, Faith: faith, SpiritPoints: rs.SpiritPerLevel(class, faith)}
	if c.RollsHitDie(rs, id) {
		rolled, err := class.HitDie.Roll(source)
		level.HitPoints = rolled.Total
		return level, err
	}
	if !c.IsConstruct() {
		level.HitPoints = class.HitDie.Max()
	}
	return level, nil
}

// Gained is the hit points of a level with its Bonus and some more. Each level that has any gives at least 1.
func (l Level) Gained(more int) int {
	if l.HitPoints == 0 || (l.Bonus == 0 && more == 0) {
		return l.HitPoints
	}
	return max(1, l.HitPoints+l.Bonus+more)
}

// LevelBonus is what the tables by score add to the next level of a class. A level that takes
// its hit die's maximum takes their best too.
func (c Character) LevelBonus(rs *ruleset.Ruleset, class ruleset.ClassID, score func(kit.Attribute) int, source dice.Source) (int, error) {
	if c.IsConstruct() {
		return 0, nil
	}
	extra := rs.HitPointDice(score)
	if !c.RollsHitDie(rs, class) {
		return extra.Max(), nil
	}
	rolled, err := extra.Roll(source)
	return rolled.Total, err
}
