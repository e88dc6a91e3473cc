package sheet

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Items lists all that the character has. Callers must not change the slice.
func (s Sheet) Items() []character.Item { return s.Character.Inventory() }

// Load is the weight of all that is worn or carried, in pounds.
func (s Sheet) Load() float64 {
	load := 0.0
	for _, item := range s.Character.Items {
		load += item.Load()
	}
	return math.Round(load*1000) / 1000
}

// LoadParts explains the load, a line for each item that adds to it: "Arrows, 20 × 0.1 lb".
func (s Sheet) LoadParts() (parts []string) {
	for _, item := range s.Character.Items {
		if item.Load() > 0 {
			parts = append(parts, fmt.Sprintf("%s, %d × %s", words.Shorten(item.Name, 60), item.Quantity, kit.Pounds(item.Weight)))
		}
	}
	return parts
}

// Powers lists the character's own, and then its classes' powers and Valor abilities. Callers must not change the slice.
func (s Sheet) Powers() []character.Power {
	powers := s.HeldPowers()
	for _, ability := range s.Abilities {
		if kit.Index(powers, ability.Name) < 0 {
			powers = append(powers, character.Power{Name: ability.Name, Text: ability.Text, Group: "Class ability", Cost: kit.Cost{Valor: 1}})
		}
	}
	return powers
}

// IsAbility reports one of Powers that is a class's Valor ability, which only the rules can change.
func (s Sheet) IsAbility(name string) bool {
	named := func(ability ruleset.Ability) bool { return strings.EqualFold(ability.Name, name) }
	return slices.ContainsFunc(s.Abilities, named) && kit.Index(s.HeldPowers(), name) < 0
}

// Fizzles lists the traits that could make a power fail today.
func (s Sheet) Fizzles(power character.Power) (traits []ruleset.TraitID) {
	for _, trait := range s.Traits {
		if power.Innate && !s.Character.Meditated && trait.FailsOn != (ruleset.Range{}) {
			traits = append(traits, trait.ID)
		}
	}
	return traits
}

// Progress is how far a character's experience has come between two levels.
type Progress struct {
	// From marks the present level and Next the one to come. Next is 0 beyond the table.
	From, Now, Next int
}

// Progress is the way to the next level.
func (s Sheet) Progress() Progress {
	level := s.Character.Level()
	return Progress{s.Rules.ExperienceFor(level), s.Character.Experience, s.Rules.ExperienceFor(level + 1)}
}

// Reached reports that the next level is on offer.
func (p Progress) Reached() bool { return p.Next > 0 && p.Now >= p.Next }

// Share is how full a bar toward the next level is, from 0 to 1.
func (p Progress) Share() float64 {
	if p.Next <= p.From {
		return 1
	}
	return min(max(float64(p.Now-p.From)/float64(p.Next-p.From), 0), 1)
}
