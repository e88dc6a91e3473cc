package action

import (
	"cmp"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

// Tally is a number that no rule derives, and the player can set.
type Tally string

// The tallies.
const (
	Gold       Tally = "gold"
	Silver     Tally = "silver"
	Copper     Tally = "copper"
	Experience Tally = "experience"
	Weight     Tally = "weight"
	// Armor is the armor class before banes, boons and adjustments.
	Armor Tally = "armor-class"
	// Survivals are those since the last level, which set the survival die.
	Survivals Tally = "survivals"
	PeaceDays Tally = "peace"
)

// Tallies lists the tallies.
func Tallies() []Tally {
	return []Tally{Gold, Silver, Copper, Armor, Weight, Experience, Survivals, PeaceDays}
}

// Name is the tally as a sentence names it.
func (t Tally) Name() string {
	if t == PeaceDays {
		return "days of peace"
	}
	return strings.ReplaceAll(string(t), "-", " ")
}

// Of reads the tally from a character.
func (t Tally) Of(c character.Character) int {
	field, base := t.field(&c)
	return *field + base
}

func (t Tally) field(c *character.Character) (stored *int, base int) {
	if t == Armor {
		return &c.Armor, sheet.FirstArmorClass
	}
	return map[Tally]*int{
		Gold: &c.Coins.Gold, Silver: &c.Coins.Silver, Copper: &c.Coins.Copper, Experience: &c.Experience, Weight: &c.Weight,
		Survivals: &c.Valor.Survivals, PeaceDays: &c.Calendar.Peace,
	}[t], 0
}

// SetTally changes one of the tallies.
type SetTally struct {
	edit
	Tally Tally
	Value int
}

func (a SetTally) check(t *turn) error {
	if a.Tally == Survivals && t.c.Pending().Kind == character.RollSurvival {
		return t.refuseQuestion()
	}
	low, high := 0, character.MaxTally
	switch a.Tally {
	case Gold, Silver, Copper:
		low = -high
	case Armor, Weight, Survivals:
		high = character.MaxAmount
	case PeaceDays:
		high = character.Week - 1
	default:
	}
	return cmp.Or(checkOneOf("number called", a.Tally, Tallies()...), badValue(character.CheckRange(a.Tally.Name(), a.Value, low, high)))
}

func (a SetTally) apply(t *turn) {
	was := a.Tally.Of(t.c)
	field, base := a.Tally.field(&t.c)
	*field = a.Value - base
	if a.Tally == Weight {
		t.c.WeightGained = 0
	}
	t.logEdit(a.Tally.Name(), change(a.Tally.Name(), &was, a.Value))
}
