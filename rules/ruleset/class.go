package ruleset

import (
	"fmt"
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

// ClassID names a class, such as "jack-of-all-trades".
type ClassID string

// Class gives hit and spirit points for each level.
type Class struct {
	ID     ClassID   `toml:"id"`
	Name   string    `toml:"name"`
	HitDie dice.Expr `toml:"hit_die"`
	// Spirit lists points a level for Faith 1–9, then for each Faith from 10 to 25.
	Spirit   []int    `toml:"spirit"`
	Misprint Misprint `toml:"misprint"`
	Ability  Ability  `toml:"ability"`
	Emblem   Emblem   `toml:"emblem"`
	// Text tells a newcomer what it is like to play.
	Text string `toml:"text"`
	// PowerGroups are those of the lists that its picks come from. A class that names none has them all.
	PowerGroups []string `toml:"power_groups"`
	// BestScores are where a pregen's highest scores go, in order.
	BestScores []kit.Attribute `toml:"best_scores"`
	// Saves are its targets at level 1.
	Saves  map[SaveID]int `toml:"saves"`
	Grants []Grant        `toml:"grants"`
}

// Ability is a class's own use for 1 Reserve Valor. Most classes name none.
type Ability struct {
	Name string `toml:"name"`
	Text string `toml:"text"`
	// RerollsAttack rolls the last attack and its damage again, and keeps the higher of each.
	RerollsAttack bool `toml:"rerolls_attack"`
}

// Misprint is a printed spirit value that looks like a slip.
type Misprint struct {
	Faith     int `toml:"faith"`
	Corrected int `toml:"corrected"`
}

const lowFaith = 9

// Key is what its table knows it by.
func (c Class) Key() ClassID { return c.ID }

// Class finds a class.
func (rs *Ruleset) Class(id ClassID) Class { return Find(rs.Classes, id) }

// ClassIDs lists the classes.
func (rs *Ruleset) ClassIDs() []ClassID { return Keys(rs.Classes) }

// SpiritPerLevel is what one level of the class gives at that Faith.
func (rs *Ruleset) SpiritPerLevel(class Class, faith int) int {
	if rs.Switches.CorrectMisprints && class.misprinted(faith) {
		return class.Misprint.Corrected
	}
	return class.printedSpirit(faith)
}

// A half-made character's Faith is 0, and so is that of a class with no misprint.
func (c Class) misprinted(faith int) bool { return faith > 0 && c.Misprint.Faith == faith }

func (c Class) printedSpirit(faith int) int {
	return c.Spirit[max(0, faith-lowFaith)]
}

// MisprintNote warns of a doubtful table value, if that Faith meets one.
func (c Class) MisprintNote(faith int) string {
	if !c.misprinted(faith) {
		return ""
	}
	return fmt.Sprintf("The %s's %d spirit points at Faith %d are as printed, and look like a slip for %d.",
		c.Name, c.printedSpirit(faith), faith, c.Misprint.Corrected)
}

// FaithColumns lists the Faith scores that each Spirit value stands for.
func FaithColumns() []Range {
	columns := []Range{{kit.MinScore, lowFaith}}
	for faith := lowFaith + 1; faith <= kit.MaxScore; faith++ {
		columns = append(columns, Range{faith, faith})
	}
	return columns
}

// GrowsByGrants reports a rule set whose classes say what their levels give, which leaves no room for picks.
func (rs *Ruleset) GrowsByGrants() bool {
	return slices.ContainsFunc(rs.Set().Classes, func(class Class) bool { return len(class.Grants) > 0 })
}
