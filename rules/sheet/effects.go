package sheet

import (
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func gather(rs *ruleset.Ruleset, c character.Character, injuries []Injury) roll.Effects {
	var all roll.Effects
	if bonus := c.PickedAttack(); bonus > 0 {
		all = append(all, roll.Effect{Effect: kit.Effect{On: kit.Attacks, Add: bonus}, Source: "Picks"})
	}
	for _, held := range c.Traits {
		trait := rs.Trait(held.ID).Taken(held.Option)
		for _, effect := range trait.Effects {
			// A trait's raise is in the base score already.
			effect.RaiseTo = 0
			all = append(all, roll.Effect{Effect: effect, Source: trait.Name, After: held.After, Tick: trait.ID})
		}
	}
	for _, injury := range injuries {
		for _, effect := range injury.Effects {
			effect.RaiseTo = 0
			all = append(all, roll.Effect{Effect: effect, Source: injury.Name})
		}
	}
	for _, adjustment := range c.Adjustments {
		all = append(all, roll.Effect{Effect: kit.Effect{On: adjustment.On, Add: adjustment.Amount}, Source: words.Shorten(adjustment.Label, 60)})
	}
	for i := range c.Items {
		if item := &c.Items[i]; item.Place == kit.Worn && item.Quantity > 0 && len(item.Effects) > 0 && !isAmmunition(c, *item) {
			all = all.From(item.Name, item.Effects)
		}
	}
	for _, condition := range c.Conditions {
		all = all.From(condition.Name, condition.Effects)
	}
	return all
}

// Rolled lists the effects on a stat whose size is left to dice.
func (s Sheet) Rolled(stat kit.Stat) roll.Effects { return s.effects.Rolled(stat) }
