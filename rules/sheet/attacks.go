package sheet

import (
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

// Attacks lists those that can be made: an item's only while it is at hand.
func (s Sheet) Attacks() []kit.Attack { return attacksOf(s.Character, kit.Item.AtHand) }

// AllAttacks lists every attack, at hand or not.
func (s Sheet) AllAttacks() []kit.Attack { return attacksOf(s.Character, anyItem) }

// FindAttack looks for one of AllAttacks without listing them, since a screen asks for each that it shows.
func (s Sheet) FindAttack(id kit.ID) (_ kit.Attack, has bool) {
	for i := range s.Character.Items {
		if item := &s.Character.Items[i]; item.Attack != nil && item.Key() == id {
			return item.Weapon(), true
		}
	}
	return kit.Find(s.Character.Attacks, id)
}

func anyItem(kit.Item) bool { return true }

// attacksOf gives them in the order that they were taken up.
func attacksOf(c character.Character, counts func(kit.Item) bool) (all []kit.Attack) {
	alone, armed := c.Attacks, 0
	for i := range c.Items {
		if c.Items[i].Attack != nil {
			armed++
		}
	}
	all = slices.Grow(all, armed+len(alone))
	for i := range c.Items {
		for len(alone) > 0 && alone[0].After <= i {
			all, alone = append(all, alone[0]), alone[1:]
		}
		if item := &c.Items[i]; item.Attack != nil && counts(*item) {
			all = append(all, item.Weapon())
		}
	}
	return append(all, alone...)
}

// isAmmunition lists no attacks, since each derivation asks it of many items.
func isAmmunition(c character.Character, item kit.Item) bool {
	for i := range c.Items {
		if attack := c.Items[i].Attack; attack != nil && strings.EqualFold(attack.Ammunition, item.Name) {
			return true
		}
	}
	return item.Kind == kit.Ammunition || slices.ContainsFunc(c.Attacks, func(attack kit.Attack) bool { return strings.EqualFold(attack.Ammunition, item.Name) })
}

// AmmunitionLeft counts what is at hand for an attack to spend.
func (s Sheet) AmmunitionLeft(attack kit.Attack) int {
	if ammunition, _ := s.Character.Items.AmmunitionOf(attack); ammunition.AtHand() {
		return ammunition.Quantity
	}
	return 0
}

// loaded is the sheet for one attack, with the effects of the ammunition that it spends.
func (s Sheet) loaded(attack kit.Attack) Sheet {
	if ammunition, _ := s.Character.Items.AmmunitionOf(attack); ammunition.AtHand() {
		s.effects = slices.Clip(s.effects).From(ammunition.Name, ammunition.Effects)
	}
	return s
}

// AttackSituations lists what can be ticked for an attack.
func (s Sheet) AttackSituations(attack kit.Attack) []Situation {
	toHit, _ := attack.Stats()
	return s.loaded(attack).Situations(toHit)
}

// Damage is a weapon's damage with all that changes it: "d6+1 − 1".
func (s Sheet) Damage(weapon kit.Attack) string {
	strike := s.Strike(weapon)
	if extra := strike.DamageModifiers.Total(); extra != 0 {
		return strike.Damage.String() + words.Term(extra)
	}
	return strike.Damage.String()
}

// Strike is an attack with a weapon, before it is rolled. Its target is unknown.
func (s Sheet) Strike(weapon kit.Attack) roll.Test {
	test := s.loaded(weapon).effects.Attack(weapon, "weapon")
	test.Title = words.Shorten(weapon.Name, 60)
	if !weapon.Missile {
		test.LeastDamage = s.Rules.LeastMeleeDamage
	}
	return test
}
