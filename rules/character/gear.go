package character

import (
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

// Limits on what a character carries, far above real play.
const (
	MaxWeapons     = 50
	MaxAdjustments = 100
	// MaxTally bounds coins and experience.
	MaxTally = 999_999_999
)

// Weapon is an attack, with the bonus and damage that the player entered.
type Weapon struct {
	Name    string    `json:"name"`
	Missile bool      `json:"missile,omitempty"`
	Bonus   int       `json:"bonus"`
	Damage  dice.Expr `json:"damage"`
	// Ammunition names the item that each attack takes one of.
	Ammunition string `json:"ammunition,omitempty"`
}

// Label is its name.
func (w Weapon) Label() string { return w.Name }

// WeaponIndex finds a weapon by name in any letter case, or gives -1.
func (c Character) WeaponIndex(name string) int {
	return slices.IndexFunc(c.Weapons, func(w Weapon) bool { return strings.EqualFold(w.Name, strings.TrimSpace(name)) })
}

// Adjustment is the GM's labelled change to a number.
type Adjustment struct {
	On     kit.Stat `json:"on"`
	Amount int      `json:"amount"`
	Label  string   `json:"label"`
}

// Copied holds the totals of a character copied from paper, whose early levels have no rolls.
type Copied struct {
	HitPoints    int `json:"hit_points"`
	SpiritPoints int `json:"spirit_points"`
}
