package kit

import (
	"cmp"

	"unbowed/rules/dice"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Attack is a way to strike. It is a part of an item, or stands alone, as claws do.
type Attack struct {
	// An item's attack has the ID and the Name of the item.
	ID      ID        `json:"id,omitempty" toml:"-"`
	Name    string    `json:"name,omitempty" toml:"name"`
	Missile bool      `json:"missile,omitempty" toml:"missile"`
	Bonus   int       `json:"bonus" toml:"bonus"`
	Damage  dice.Expr `json:"damage" toml:"damage"`
	// Ammunition names what each attack takes one of. AmmunitionID says which, where the bearer has namesakes.
	Ammunition   string `json:"ammunition,omitempty" toml:"ammunition"`
	AmmunitionID ID     `json:"ammunition_id,omitempty" toml:"-"`
	// Use is what a hit also does to its target, as a poisoned bite does.
	Use Use `json:"use,omitzero" toml:"use"`
	// ActionPoints are as in Cost.
	ActionPoints int `json:"action_points,omitempty" toml:"action_points"`
	// Times is how often a foe makes it in a turn, or 0 for once.
	Times int `json:"times,omitempty" toml:"times"`
	// A foe's attacks that share a Routine are all made in one turn. One whose Routine is 0 is a choice by itself.
	Routine int `json:"routine,omitempty" toml:"routine"`
	// After is how many of its owner's items are listed before one that stands alone.
	After int `json:"after,omitempty" toml:"-"`
}

// Label is its name.
func (a Attack) Label() string { return a.Name }

// Key is its id.
func (a Attack) Key() ID { return a.ID.orOf(a.Name) }

// TimesMade is how often it is made in a turn.
func (a Attack) TimesMade() int { return max(1, a.Times) }

// Stats are those whose effects change its roll and its damage, beside those on every attack.
func (a Attack) Stats() (toHit, damage Stat) {
	if a.Missile {
		return MissileAttack, MissileDamage
	}
	return MeleeAttack, MeleeDamage
}

// Describe is "+1 to hit, d8+1 damage".
func (a Attack) Describe() string {
	return words.Joined(", ", words.When(a.Bonus != 0, words.Signed(a.Bonus)+" to hit"), DescribeDamage(a.Damage), a.DescribeUse())
}

// DescribeUse is "and Poisoned: 3 rounds", or empty.
func (a Attack) DescribeUse() string { return words.When(!a.Use.IsZero(), "and "+a.Use.Describe()) }

// Validate refuses an attack that could not be rolled.
func (a Attack) Validate() error {
	return cmp.Or(validateWords("weapon", a.Name, "", ""), valid.Need(!a.Damage.IsZero(), "damage", "a weapon needs its damage, such as 1d8+1"),
		valid.Within("bonus", -MaxValue, MaxValue, a.Bonus), valid.ShortEnough("ammunition", a.Ammunition, MaxRowName),
		valid.Within("action_points", 0, MaxValue, a.ActionPoints), a.Use.Validate())
}
