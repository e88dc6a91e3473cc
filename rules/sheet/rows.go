package sheet

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// Load is the weight of all that is worn or carried, in pounds.
func (s Sheet) Load() float64 { return s.Character.Items.Load() }

// Powers lists those that can be used: the character's own, its classes' powers and Valor abilities,
// and those of the items at hand. Callers must not change the slice.
func (s Sheet) Powers() []kit.Power { return s.powers(kit.Item.AtHand) }

// AllPowers is Powers with those of the items that are not at hand.
func (s Sheet) AllPowers() []kit.Power { return s.powers(anyItem) }

func (s Sheet) powers(counts func(kit.Item) bool) []kit.Power {
	powers := s.HeldPowers()
	for _, ability := range s.Abilities {
		if kit.IndexOf(powers, kit.IDOf(ability.Name)) < 0 {
			powers = append(powers, kit.Power{Name: ability.Name, Text: ability.Text, Group: "Class ability", Cost: kit.Cost{Valor: 1}})
		}
	}
	for i := range s.Character.Items {
		item := &s.Character.Items[i]
		for _, power := range item.Powers {
			power.ID, power.Item, power.Group = item.PowerID(power), item.Key(), item.Name
			if counts(*item) {
				powers = append(powers, power)
			}
		}
	}
	return powers
}

// Rows lists all of one kind, at hand or not.
func (s Sheet) Rows(kind character.RowKind) []kit.Thing {
	switch kind {
	case character.WeaponRow:
		return kit.Things(s.AllAttacks())
	case character.PowerRow:
		return kit.Things(s.AllPowers())
	case character.ItemRow:
		return kit.Things(s.Character.Items)
	case character.AnimalRow:
		return kit.Things(s.Character.Animals)
	case character.SkillRow:
		return kit.Things(s.Skills())
	case character.ConditionRow:
		return kit.Things(s.Character.Conditions)
	case character.NoteRow:
		return kit.Things(s.Character.Notebook)
	}
	return nil
}

// Row finds the one that a pin points to.
func (s Sheet) Row(pin character.Pin) (_ kit.Thing, has bool) {
	// A screen asks for each row that it shows, so the long lists are not copied.
	switch pin.Kind {
	case character.ItemRow:
		return kit.Find(s.Character.Items, pin.ID)
	case character.WeaponRow:
		return s.FindAttack(pin.ID)
	case character.PowerRow:
		return kit.Find(s.AllPowers(), pin.ID)
	default:
		return kit.Find(s.Rows(pin.Kind), pin.ID)
	}
}

// Pinned lists the pins whose rows the character has. One whose item has been handed on counts again when that comes back.
func (s Sheet) Pinned() []character.Pin {
	return slices.DeleteFunc(slices.Clone(s.Character.Pinned), func(pin character.Pin) bool {
		_, has := s.Row(pin)
		return !has
	})
}

// IsAbility reports one of Powers that is a class's Valor ability, which only the rules can change.
func (s Sheet) IsAbility(id kit.ID) bool {
	is := func(ability ruleset.Ability) bool { return kit.IDOf(ability.Name) == id }
	return slices.ContainsFunc(s.Abilities, is) && kit.IndexOf(s.HeldPowers(), id) < 0
}

// Fizzles lists the traits that could make a power fail today.
func (s Sheet) Fizzles(power kit.Power) (traits []ruleset.TraitID) {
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
