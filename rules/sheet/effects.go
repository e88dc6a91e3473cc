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
	// after counts the first class levels, which an effect on each level leaves alone.
	after int
}

type effects []Effect

func gather(rs *ruleset.Ruleset, c character.Character, injuries []Injury) effects {
	var all effects
	for _, held := range c.Traits {
		trait := rs.Trait(held.ID).Taken(held.Option)
		for _, effect := range trait.Effects {
			all = append(all, Effect{effect, trait.Name, held.After})
		}
	}
	for _, injury := range injuries {
		for _, effect := range injury.effects {
			all = append(all, Effect{Effect: effect, Source: injury.Name})
		}
	}
	for _, adjustment := range c.Adjustments {
		all = append(all, Effect{Effect: ruleset.Effect{On: adjustment.On, Add: adjustment.Amount}, Source: words.Shorten(adjustment.Label, 60)})
	}
	return all
}

// apply puts caps after every gain and before any loss, so that no gain passes one and a loss always costs.
func (e effects) apply(stat ruleset.Stat, value tally.Parts) tally.Parts {
	for _, effect := range e {
		if effect.always(stat) && effect.Add > 0 {
			value = value.Plus(effect.Source, effect.Add)
		}
	}
	for _, effect := range e {
		if effect.On == stat && effect.Cap > 0 {
			value = value.AtMost(fmt.Sprintf("%s, a cap of %d", effect.Source, effect.Cap), effect.Cap)
		}
	}
	for _, effect := range e {
		if effect.always(stat) && effect.Add < 0 {
			value = value.Plus(effect.Source, effect.Add)
		}
	}
	return value
}

// always reports an effect on a stat that needs no tick.
func (e Effect) always(stat ruleset.Stat) bool { return e.On == stat && e.When == "" }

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
