package character

import (
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

// The numbers of Momentum Valor.
const (
	FirstMomentum  = 1
	FirstMaxHealth = 10
	// FirstActionPoints are what a round gives one who was made with a kit.
	FirstActionPoints = 6
	// DeathSaveTarget is what a death save must reach, and DeathSavesToSettle how many of a kind end them.
	DeathSaveTarget    = 10
	DeathSavesToSettle = 3

	MaxCircles   = kit.MaxCircle
	MaxResources = 20
)

// Caster is how a character pays for spells.
type Caster string

// The kinds of caster.
const (
	Mana      Caster = "mana"
	Threshold Caster = "threshold"
	Wizard    Caster = "wizard"
	Conduit   Caster = "conduit"
	NoCaster  Caster = "none"
)

// Casters lists the kinds of caster.
func Casters() []Caster { return []Caster{Mana, Threshold, Wizard, Conduit, NoCaster} }

// HasSlots reports a caster who spends spell slots.
func (c Caster) HasSlots() bool { return c == Wizard || c == Conduit }

// Store is something that is used up and restored.
type Store struct {
	Now  int `json:"now"`
	Most int `json:"most"`
}

// Missing is how much could be restored.
func (s Store) Missing() int { return s.Most - s.Now }

// Resized keeps as much missing as before, under another maximum.
func (s Store) Resized(most int) Store { return Store{max(0, most-s.Missing()), most} }

// Resource is a class's own pool, such as Ki.
type Resource struct {
	Name string `json:"name"`
	Store
}

// Label is its name.
func (r Resource) Label() string { return r.Name }

// DeathSaves counts those made since Health reached 0.
type DeathSaves struct {
	Successes int `json:"successes"`
	Failures  int `json:"failures"`
}

// Momentum is all that the Momentum system adds. It is kept while another system is in use.
type Momentum struct {
	Caster Caster `json:"caster"`
	Health Store  `json:"health"`
	// Slots are for each circle from the first.
	Slots []Store `json:"slots,omitempty"`
	// SlotsGrow has them follow the level, until the player edits them.
	SlotsGrow bool `json:"slots_grow,omitempty"`
	// Threshold is the rested one, and Strain how far casting has raised it.
	Threshold int        `json:"threshold,omitempty"`
	Strain    int        `json:"strain,omitempty"`
	Resources []Resource `json:"resources,omitempty"`

	Scene        ruleset.Scene `json:"scene,omitempty"`
	Round        int           `json:"round,omitempty"`
	ActionPoints int           `json:"action_points,omitempty"`
	// EachRound is what the action points become when a round begins.
	EachRound int `json:"action_points_each_round,omitempty"`

	Advantage  bool       `json:"advantage,omitempty"`
	Guard      bool       `json:"guard,omitempty"`
	DeathSaves DeathSaves `json:"death_saves,omitzero"`
	// Recovered marks the Valor for recovering as on offer.
	Recovered bool `json:"recovered,omitempty"`
}

// NewMomentum is a rested character's, with those slots for each circle.
func NewMomentum(caster Caster, slots []int) Momentum {
	m := Momentum{Caster: caster, Health: Store{FirstMaxHealth, FirstMaxHealth}}
	m.SetSlots(slots)
	return m
}

// SetSlots changes how many slots each circle has. Those spent stay spent.
func (m *Momentum) SetSlots(counts []int) {
	for len(counts) > 0 && counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	var slots []Store
	for i, count := range counts {
		var was Store
		if i < len(m.Slots) {
			was = m.Slots[i]
		}
		slots = append(slots, was.Resized(count))
	}
	m.Slots = slots
}

// CirclesAt is how many circles of spells have opened by a level: circle C at level 2C − 1.
func CirclesAt(level int) int { return min((level+1)/2, MaxCircles) }

// SlotsAt is how many slots a level has by itself. A circle opens with two, and gains one at each of the next two levels.
func SlotsAt(level int) (counts []int) {
	const first, most = 2, 4
	for circle := 1; circle <= CirclesAt(level); circle++ {
		opened := 2*circle - 1
		counts = append(counts, min(first+level-opened, most))
	}
	return counts
}

// GrowSlots fits slots that follow the level to the level.
func (c *Character) GrowSlots() {
	if c.Momentum.SlotsGrow && c.Momentum.Caster.HasSlots() {
		c.Momentum.SetSlots(SlotsAt(c.Level()))
	}
}

// SlotCounts is how many slots each circle has when rested.
func (m Momentum) SlotCounts() (counts []int) {
	for _, slots := range m.Slots {
		counts = append(counts, slots.Most)
	}
	return counts
}

// ResourceIndex finds a resource by name in any letter case, or gives -1.
func (m Momentum) ResourceIndex(name string) int {
	return slices.IndexFunc(m.Resources, func(r Resource) bool { return strings.EqualFold(r.Name, strings.TrimSpace(name)) })
}

// HasMomentum reports that the character plays by Momentum Valor.
func (c Character) HasMomentum() bool { return c.Valor.System == MomentumValor }

// HasHealth reports Vitality and Health in place of the count to death.
func (c Character) HasHealth() bool { return c.HasMomentum() && !c.IsConstruct() }

// Dying reports a character who is making death saves.
func (c Character) Dying() bool { return c.HasHealth() && !c.Dead && c.Momentum.Health.Now == 0 }

// AsNextRoll is a test with the advantage that the character has bought, if any.
func (c Character) AsNextRoll(test roll.Test) roll.Test {
	if c.Momentum.Advantage && test.Advantage == "" {
		test.Advantage, test.Bought = "bought with Valor", true
	}
	return test
}

// Facing is an enemy's attack as the character's guard, if any, leaves it.
func (c Character) Facing(attack roll.Test) roll.Test {
	if c.Momentum.Guard {
		return attack.With(kit.WithDisadvantage, "guard")
	}
	return attack
}
