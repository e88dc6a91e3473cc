package sheet

import (
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Effect is an effect together with the trait or injury that it comes from.
type Effect struct {
	ruleset.Effect
	Source string
}

type effects []Effect

func gather(rs *ruleset.Ruleset, c character.Character, injuries []Injury) effects {
	var all effects
	for _, held := range c.Traits {
		trait := rs.Trait(held.ID).Taken(held.Option)
		for _, effect := range trait.Effects {
			all = append(all, Effect{effect, trait.Name})
		}
	}
	for _, injury := range injuries {
		for _, effect := range injury.effects {
			all = append(all, Effect{effect, injury.Name})
		}
	}
	for _, adjustment := range c.Adjustments {
		all = append(all, Effect{ruleset.Effect{On: adjustment.On, Add: adjustment.Amount}, words.Shorten(adjustment.Label, 60)})
	}
	return all
}

// apply puts caps before gains and losses, so that a loss always costs.
func (e effects) apply(stat ruleset.Stat, value tally.Parts) tally.Parts {
	for _, effect := range e {
		if effect.On == stat && effect.Cap > 0 {
			value = value.AtMost(fmt.Sprintf("%s, a cap of %d", effect.Source, effect.Cap), effect.Cap)
		}
	}
	for _, effect := range e {
		if effect.On == stat && effect.When == "" {
			value = value.Plus(effect.Source, effect.Add)
		}
	}
	return value
}

// Rolled lists the effects on a stat whose size is left to dice.
func (s Sheet) Rolled(stat ruleset.Stat) []Effect {
	var rolled []Effect
	for _, effect := range s.effects {
		if effect.On == stat && !effect.Dice.IsZero() {
			rolled = append(rolled, effect)
		}
	}
	return rolled
}
