// Package kit is the one vocabulary of what anybody has and can do: items, attacks, powers, skills and conditions,
// with their effects, uses, costs and coins.
package kit

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"unbowed/rules/dice"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Place is where an item is.
type Place string

// The places. An item that names none is carried.
const (
	Worn    Place = "worn"
	Carried Place = "carried"
	Stored  Place = "stored"
)

// Places lists the places.
func Places() []Place { return []Place{Worn, Carried, Stored} }

// MaxQuantity is the most of one item.
const MaxQuantity = 999_999

// Item is a thing that a character has, or one that a list offers.
type Item struct {
	Name  string `json:"name" toml:"name"`
	Text  string `json:"text,omitempty" toml:"text"`
	Group string `json:"group,omitempty" toml:"group"`
	// Quantity is, in a list, how many usually come together.
	Quantity int   `json:"quantity" toml:"quantity"`
	Place    Place `json:"place,omitempty" toml:"place"`
	// Weight, in pounds, and Price are for each.
	Weight float64 `json:"weight,omitempty" toml:"weight"`
	Price  Coins   `json:"price,omitzero" toml:"price"`
	// Effects count while it is worn, once however many there are.
	Effects []Effect `json:"effects,omitempty" toml:"effects"`
	Use     Use      `json:"use,omitzero" toml:"use"`
	// Weapon is the attack that comes with it, for whoever has none of its name.
	Weapon *ItemWeapon `json:"weapon,omitempty" toml:"weapon"`
	// Line is the line of gear that it was read from, until its name or quantity changes.
	Line string `json:"line,omitempty" toml:"-"`
}

// ItemWeapon is the attack that an item gives.
type ItemWeapon struct {
	Damage     dice.Expr `json:"damage" toml:"damage"`
	Bonus      int       `json:"bonus,omitempty" toml:"bonus"`
	Missile    bool      `json:"missile,omitempty" toml:"missile"`
	Ammunition string    `json:"ammunition,omitempty" toml:"ammunition"`
}

// Label is its name.
func (i Item) Label() string { return i.Name }

// Key is what its table knows it by.
func (i Item) Key() string { return words.Slug(i.Name) }

// Where is its place, which is never empty.
func (i Item) Where() Place { return cmp.Or(i.Place, Carried) }

// Load is what all of them add to the load, in pounds.
func (i Item) Load() float64 {
	if i.Place == Stored {
		return 0
	}
	return i.Weight * float64(i.Quantity)
}

// Pounds writes a weight: "71.5 lb".
func Pounds(weight float64) string {
	return strconv.FormatFloat(math.Round(weight*1000)/1000, 'f', -1, 64) + " lb"
}

// GearLine is the item as a line of gear: "Arrows x20".
func (i Item) GearLine() string {
	if i.Line != "" || i.Quantity == 1 {
		return words.OneLine(cmp.Or(i.Line, i.Name))
	}
	return fmt.Sprintf("%s x%d", words.OneLine(i.Name), i.Quantity)
}

// Describe is what it does, in a line. It may be empty.
func (i Item) Describe() string {
	attack := ""
	if i.Weapon != nil {
		attack = i.Weapon.Damage.String() + " damage"
	}
	return words.Joined(" · ", attack, DescribeEffects(i.Effects), i.Use.Describe())
}

// Validate refuses an item that could not be counted, weighed or used.
func (i Item) Validate() error {
	const heaviest = 99_999
	err := cmp.Or(validateWords("item", i.Name, i.Text, i.Group), valid.Within("quantity", 0, MaxQuantity, i.Quantity),
		valid.Need(i.Weight >= 0 && i.Weight <= heaviest, "weight", "a weight must be from 0 to 99999 lb"),
		valid.At("price", i.Price.Validate()), valid.OneOf("place", append(Places(), ""), i.Place), ValidateEffects(i.Effects), i.Use.Validate())
	if w := i.Weapon; err == nil && w != nil {
		return valid.At("weapon", cmp.Or(valid.Need(!w.Damage.IsZero(), "damage", "a weapon needs its damage, such as 1d8+1"),
			valid.Within("bonus", -MaxValue, MaxValue, w.Bonus), valid.ShortEnough("ammunition", w.Ammunition, MaxRowName)))
	}
	return err
}
