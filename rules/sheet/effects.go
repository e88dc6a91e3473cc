package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Effect is an effect together with the trait, injury, item or condition that it comes from.
type Effect struct {
	kit.Effect
	Source string
	// after counts the first class levels, which an effect on each level leaves alone.
	after int
	// tick is what a player ticks for an effect that depends on the situation.
	tick ruleset.TraitID
}

type effects []Effect

func gather(rs *ruleset.Ruleset, c character.Character, injuries []Injury) effects {
	var all effects
	for _, held := range c.Traits {
		trait := rs.Trait(held.ID).Taken(held.Option)
		for _, effect := range trait.Effects {
			// A trait's raise is in the base score already.
			effect.RaiseTo = 0
			all = append(all, Effect{effect, trait.Name, held.After, trait.ID})
		}
	}
	for _, injury := range injuries {
		for _, effect := range injury.effects {
			effect.RaiseTo = 0
			all = append(all, Effect{Effect: effect, Source: injury.Name})
		}
	}
	for _, adjustment := range c.Adjustments {
		all = append(all, Effect{Effect: kit.Effect{On: adjustment.On, Add: adjustment.Amount}, Source: words.Shorten(adjustment.Label, 60)})
	}
	for i := range c.Items {
		if item := &c.Items[i]; item.Place == kit.Worn && item.Quantity > 0 {
			all = all.from(item.Name, item.Effects)
		}
	}
	for _, condition := range c.Conditions {
		all = all.from(condition.Name, condition.Effects)
	}
	return all
}

// from adds the effects of an item or a condition. Each situation gets a tick of its own: "cloak", "cloak-2".
func (e effects) from(name string, more []kit.Effect) effects {
	for _, effect := range more {
		held := Effect{Effect: effect, Source: words.Shorten(name, 60)}
		if effect.When != "" {
			held.tick = e.freeTick(cmp.Or(words.Slug(held.Source), "effect"))
		}
		e = append(e, held)
	}
	return e
}

func (e effects) freeTick(name string) ruleset.TraitID {
	tick := ruleset.TraitID(name)
	for n := 2; slices.ContainsFunc(e, func(other Effect) bool { return other.tick == tick }); n++ {
		tick = ruleset.TraitID(fmt.Sprint(name, "-", n))
	}
	return tick
}

// edged gives a test the advantage and disadvantage that always hold for some stats.
func (e effects) edged(test roll.Test, stats ...kit.Stat) roll.Test {
	for _, effect := range e {
		if effect.Edge != "" && effect.When == "" && slices.Contains(stats, effect.On) {
			test = test.With(effect.Edge, effect.Source)
		}
	}
	return test
}

// apply puts caps after every gain and before any loss, so that no gain passes one and a loss always costs.
func (e effects) apply(stat kit.Stat, value tally.Parts) tally.Parts {
	for _, effect := range e {
		if effect.always(stat) && effect.RaiseTo > 0 {
			value = value.AtLeast(fmt.Sprintf("%s, raising it to %d", effect.Source, effect.RaiseTo), effect.RaiseTo)
		}
	}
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
func (e Effect) always(stat kit.Stat) bool { return e.On == stat && e.When == "" }

// Rolled lists the effects on a stat whose size is left to dice.
func (s Sheet) Rolled(stat kit.Stat) []Effect {
	var rolled []Effect
	for _, effect := range s.effects {
		if effect.On == stat && !effect.Dice.IsZero() {
			rolled = append(rolled, effect)
		}
	}
	return rolled
}
