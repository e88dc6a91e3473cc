package ruleset

import (
	"fmt"
	"slices"

	"unbowed/rules/words"
)

// PurchaseID names something that Momentum Valor buys, such as "spell-slot".
type PurchaseID string

// Benefit is what a purchase does to the character. The zero value only goes in the journal.
type Benefit string

// The benefits.
const (
	Reroll      Benefit = "reroll"
	EnemyReroll Benefit = "enemy-reroll"
	Advantage   Benefit = "advantage"
	Guard       Benefit = "guard"
	Stabilize   Benefit = "stabilize"
	Slot        Benefit = "slot"
	SpellPower  Benefit = "power"
	Vitality    Benefit = "vitality"
	Health      Benefit = "health"
	Resource    Benefit = "resource"
)

// Restores reports a benefit that gives back points.
func (b Benefit) Restores() bool {
	return b == SpellPower || b == Vitality || b == Health || b == Resource
}

// Scene is a kind of scene. The zero value is none.
type Scene string

// The kinds of scene.
const (
	Combat    Scene = "combat"
	Challenge Scene = "challenge"
	Social    Scene = "social"
)

// Scenes lists the kinds of scene.
func Scenes() []Scene { return []Scene{Combat, Challenge, Social} }

// Name is the scene as a sentence names it.
func (s Scene) Name() string {
	return map[Scene]string{Combat: "combat", Challenge: "skill challenge", Social: "social scene"}[s]
}

// Purchase is a way to spend Momentum Valor.
type Purchase struct {
	ID   PurchaseID `toml:"id"`
	Name string     `toml:"name"`
	Text string     `toml:"text"`
	// Valor is the price of each unit, and Least that of the cheapest purchase.
	Valor int `toml:"valor"`
	Least int `toml:"least"`
	// ActionPoints are paid once for a purchase, and only in combat.
	ActionPoints int     `toml:"action_points"`
	Gives        Benefit `toml:"gives"`
	// Points is how many each unit restores.
	Points int `toml:"points"`
	// Scene is the only one in which it can be bought, if any.
	Scene Scene `toml:"scene"`
}

// Key is what its table knows it by.
func (p Purchase) Key() PurchaseID { return p.ID }

// Purchase finds a way to spend Momentum Valor.
func (rs *Ruleset) Purchase(id PurchaseID) Purchase { return Find(rs.Purchases, id) }

// PurchaseIDs lists the ways to spend Momentum Valor.
func (rs *Ruleset) PurchaseIDs() []PurchaseID { return Keys(rs.Purchases) }

// PurchaseOf finds the first purchase that gives a benefit.
func (rs *Ruleset) PurchaseOf(benefit Benefit) (found Purchase) {
	if i := slices.IndexFunc(rs.Purchases, func(p Purchase) bool { return p.Gives == benefit }); i >= 0 {
		return rs.Purchases[i]
	}
	return found
}

// Counted reports a purchase that comes in units: circles, blocks or points.
func (p Purchase) Counted() bool { return p.Gives == Slot || p.Gives.Restores() }

// Cost is the Valor for that many units.
func (p Purchase) Cost(units int) int { return max(p.Least, p.Valor*units) }

// Price is the cost in words: "3", "3 a circle", "1 each, at least 3".
func (p Purchase) Price() string {
	price := words.Number(p.Valor)
	switch {
	case p.Gives == Slot:
		price += " a circle"
	case p.Points > 1:
		price += fmt.Sprintf(" for %d", p.Points)
	case p.Counted():
		price += " each"
	}
	if p.Least > p.Valor {
		price += fmt.Sprintf(", at least %d", p.Least)
	}
	return price
}

// LeastUnits is how many units the cheapest purchase pays for.
func (p Purchase) LeastUnits() int {
	if !p.Gives.Restores() || p.Valor == 0 {
		return 1
	}
	return max(1, p.Least/p.Valor)
}

// Benefits lists what a purchase can give, beginning with nothing but its text.
func Benefits() []Benefit {
	return []Benefit{"", Reroll, EnemyReroll, Advantage, Guard, Stabilize, Slot, SpellPower, Vitality, Health, Resource}
}
