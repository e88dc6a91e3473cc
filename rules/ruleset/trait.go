package ruleset

import "unbowed/rules/kit"

// TraitID names a bane or a boon, such as "good-luck".
type TraitID string

// OptionID names one of the ways to take a trait.
type OptionID string

// Column is a side of the bane and boon table.
type Column string

// The two columns.
const (
	Bane Column = "bane"
	Boon Column = "boon"
)

// Retake says which failed rolls a trait can take again.
type Retake string

// The kinds of retake.
const (
	RetakeAny  Retake = "any"
	RetakeFear Retake = "fear"
)

// Fortune is the roll that gives a bane, a boon or neither.
type Fortune struct {
	Die     int   `toml:"die"`
	Bane    Range `toml:"bane"`
	Neither Range `toml:"neither"`
	Boon    Range `toml:"boon"`
}

// Trait is a bane or a boon.
type Trait struct {
	ID      TraitID      `toml:"id"`
	Name    string       `toml:"name"`
	Column  Column       `toml:"column"`
	Row     int          `toml:"row"`
	Text    string       `toml:"text"`
	Effects []kit.Effect `toml:"effects"`
	// Options are alternatives for the player to pick from; the first is the default.
	Options []Option `toml:"options"`
	Daily   bool     `toml:"daily"`
	Retakes Retake   `toml:"retakes"`
	// FailsOn is the part of a d100 on which a use of the trait goes wrong.
	FailsOn Range `toml:"fails_on"`
	// Mean is a figure worked out from attributes, rounded up.
	Mean Mean `toml:"mean"`
}

// Option is one way to take a trait.
type Option struct {
	ID      OptionID     `toml:"id"`
	Text    string       `toml:"text"`
	Effects []kit.Effect `toml:"effects"`
}

// Mean names the average of some attributes.
type Mean struct {
	Name string          `toml:"name"`
	Of   []kit.Attribute `toml:"of"`
}

// Key is what its table knows it by.
func (t Trait) Key() TraitID { return t.ID }

// Key is what its table knows it by.
func (o Option) Key() OptionID { return o.ID }

// Trait finds a bane or a boon.
func (rs *Ruleset) Trait(id TraitID) Trait { return Find(rs.Traits, id) }

// TraitIDs lists the banes and boons.
func (rs *Ruleset) TraitIDs() []TraitID { return Keys(rs.Traits) }

// Column lists the banes or the boons in table order.
func (rs *Ruleset) Column(column Column) []Trait {
	var traits []Trait
	for _, trait := range rs.Traits {
		if trait.Column == column {
			traits = append(traits, trait)
		}
	}
	return traits
}

// UsualTwoMore is the face that means two more rolls in the standard columns.
const UsualTwoMore = 20

// ColumnDie is the sides of the die that picks a row: one for each, and one for two more rolls.
func (rs *Ruleset) ColumnDie(column Column) int { return len(rs.Column(column)) + 1 }

// TwoMore is the one face of a column's die that has no row, and means two more rolls.
func (rs *Ruleset) TwoMore(column Column) int {
	for i, trait := range rs.Column(column) {
		if trait.Row != i+1 {
			return i + 1
		}
	}
	return rs.ColumnDie(column)
}

// TraitAt is the row of a column that a face picks, which is empty for TwoMore.
func (rs *Ruleset) TraitAt(column Column, face int) (found Trait) {
	for _, trait := range rs.Traits {
		if trait.Column == column && trait.Row == face {
			return trait
		}
	}
	return found
}

// OptionIDs lists the ways to take the trait.
func (t Trait) OptionIDs() []OptionID { return Keys(t.Options) }

// Taken is the trait with one of its options folded in.
func (t Trait) Taken(id OptionID) Trait {
	if option := Find(t.Options, id); option.ID != "" {
		t.Text = option.Text
		t.Effects = append(t.Effects[:len(t.Effects):len(t.Effects)], option.Effects...)
	}
	return t
}
