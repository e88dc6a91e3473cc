// Package kit is the one vocabulary of what anybody has and can do: items, attacks, powers, skills and conditions,
// with their effects, uses, costs and coins.
package kit

import (
	"cmp"
	"fmt"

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

// ItemKind marks the items that the rules treat apart. Most have none.
type ItemKind string

// The kinds. Only one suit of armor and one shield can be worn.
const (
	Armor      ItemKind = "armor"
	Shield     ItemKind = "shield"
	Ammunition ItemKind = "ammunition"
	Container  ItemKind = "container"
)

// ItemKinds lists the kinds.
func ItemKinds() []ItemKind { return []ItemKind{Armor, Shield, Ammunition, Container} }

// maxItemPowers is the most powers of one item.
const maxItemPowers = 20

// MaxQuantity is the most of one item.
const MaxQuantity = 999_999

// Item is one thing, wherever it is: with a character, in a stash, among spoils or on a list.
// Copies share its attack and its lists, so those are replaced, never changed in place.
type Item struct {
	ID    ID       `json:"id,omitempty" toml:"-"`
	Name  string   `json:"name" toml:"name"`
	Text  string   `json:"text,omitempty" toml:"text"`
	Group string   `json:"group,omitempty" toml:"group"`
	Kind  ItemKind `json:"kind,omitempty" toml:"kind"`
	// OtherNames are what else people call an item of a list. They stay in the list.
	OtherNames []string `json:"-" toml:"other_names"`
	// Quantity is, in a list, how many usually come together.
	Quantity int   `json:"quantity" toml:"quantity"`
	Place    Place `json:"place,omitempty" toml:"place"`
	// In is the container or the animal that it is packed in, which its Place follows.
	In ID `json:"in,omitempty" toml:"-"`
	// Capacity is the pounds that a container holds, which is shown and not enforced. What a Weightless one holds weighs nothing.
	Capacity   float64 `json:"capacity,omitempty" toml:"capacity"`
	Weightless bool    `json:"weightless,omitempty" toml:"weightless"`
	// Weight, in pounds, and Price are for each.
	Weight float64 `json:"weight,omitempty" toml:"weight"`
	Price  Coins   `json:"price,omitzero" toml:"price"`
	// Effects count while it is worn, once however many there are.
	Effects []Effect `json:"effects,omitempty" toml:"effects"`
	Use     Use      `json:"use,omitzero" toml:"use"`
	Attack  *Attack  `json:"weapon,omitempty" toml:"weapon"`
	Powers  []Power  `json:"powers,omitempty" toml:"powers"`
	// Charges is 0 for an item that a use takes one of. Spent counts those gone, which come back each day if it Renews.
	Charges int  `json:"charges,omitempty" toml:"charges"`
	Spent   int  `json:"spent,omitempty" toml:"-"`
	Renews  bool `json:"renews,omitempty" toml:"renews"`
	// Secret is there only while the GM has the item. From then on the campaign keeps it, under the item's Mark.
	Secret *Secret `json:"secret,omitempty" toml:"-"`
	Mark   ID      `json:"mark,omitempty" toml:"-"`
	// Line is the line of gear that it was read from, until its name or quantity changes.
	Line string `json:"line,omitempty" toml:"-"`
}

// Label is its name.
func (i Item) Label() string { return i.Name }

// Key is its id.
func (i Item) Key() ID { return i.ID.orOf(i.Name) }

// Where is its place, which is never empty.
func (i Item) Where() Place { return cmp.Or(i.Place, Carried) }

// IsContainer reports an item that holds other things.
func (i Item) IsContainer() bool { return i.Kind == Container }

// Heft is what all of them weigh, in pounds.
func (i Item) Heft() float64 { return i.Weight * float64(i.Quantity) }

// GearLine is the item as a line of gear: "Arrows x20".
func (i Item) GearLine() string {
	if i.Line != "" || i.Quantity == 1 {
		return words.OneLine(cmp.Or(i.Line, i.Name))
	}
	return fmt.Sprintf("%s x%d", words.OneLine(i.Name), i.Quantity)
}

// AtHand reports an item that is worn or carried, with one left.
func (i Item) AtHand() bool { return i.Place != Stored && i.Quantity > 0 }

// IsUsedUp reports a thing such as a potion, which is there only to be used once.
func (i Item) IsUsedUp() bool { return !i.Use.IsZero() && i.Charges == 0 && i.Attack == nil }

// ChargesLeft is how many of its Charges remain.
func (i Item) ChargesLeft() int { return i.Charges - i.Spent }

// Weapon is its attack, under its own id and name. The item must have one.
func (i Item) Weapon() Attack {
	attack := *i.Attack
	attack.ID, attack.Name = i.Key(), i.Name
	return attack
}

// WithWeapon undoes Weapon.
func (i Item) WithWeapon(attack Attack) Item {
	i.Name = attack.Name
	attack.ID, attack.Name, attack.After = "", "", 0
	i.Attack = &attack
	return i
}

// PowerID tells one of its powers from all others that its bearer has.
func (i Item) PowerID(power Power) ID { return i.Key() + "/" + power.Key() }

// Fresh is another like it, with nothing spent and nobody's yet.
func (i Item) Fresh() Item {
	i.ID, i.Place, i.In, i.Line, i.Spent = "", "", "", "", 0
	i.Secret, i.Mark = nil, ""
	i.Powers, _ = RenewPowers(i.Powers, Periods()...)
	return i
}

// DescribeCharges is "2 of 3 charges", or empty.
func (i Item) DescribeCharges() string {
	return words.When(i.Charges > 0, fmt.Sprintf("%d of %s", i.ChargesLeft(), words.Count(i.Charges, "charge"))+words.When(i.Renews, " a day"))
}

// Describe is what it does, in a line. It may be empty.
func (i Item) Describe() string {
	attack := ""
	if i.Attack != nil {
		attack = i.Attack.Describe()
	}
	return words.Joined(" · ", attack, DescribeEffects(i.Effects), i.Use.Describe(), words.List(Labels(i.Powers), "and"), i.DescribeCharges(),
		words.When(i.Capacity > 0, "Holds "+Pounds(i.Capacity)), words.When(i.Weightless, "Its contents weigh nothing"))
}

// Validate refuses an item that could not be counted, weighed or used.
func (i Item) Validate() error {
	err := cmp.Or(validateWords("item", i.Name, i.Text, i.Group), valid.Within("quantity", 0, MaxQuantity, i.Quantity),
		ValidatePounds("weight", i.Weight), ValidatePounds("capacity", i.Capacity),
		valid.Need(i.IsContainer() || (i.Capacity == 0 && !i.Weightless), "kind", "only a container has a capacity, or can be weightless"),
		valid.At("price", i.Price.Validate()), valid.OneOf("place", append(Places(), ""), i.Place), ValidateEffects(i.Effects), i.Use.Validate(),
		valid.OneOf("kind", append(ItemKinds(), ""), i.Kind), valid.Within("charges", 0, MaxValue, i.Charges),
		valid.At("spent", valid.Within("charges used", 0, i.Charges, i.Spent)),
		valid.Need(i.Charges > 0 || !i.Renews, "renews", "only charges can be renewed, so give it some"),
		valid.At("powers", ValidateRows("powers", i.Powers, maxItemPowers)))
	for _, power := range i.Powers {
		err = cmp.Or(err, valid.Need(power.Cost.Charges <= i.Charges, "powers", words.Quote(power.Name)+" costs more charges than the item has"))
	}
	if err == nil && i.Secret != nil {
		return valid.At("secret", i.Secret.Revealed(i).Validate())
	}
	if err == nil && i.Attack != nil {
		return valid.At("weapon", i.Weapon().Validate())
	}
	return err
}
