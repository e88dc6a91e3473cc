package roll

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Effect is an effect together with the trait, injury, item or condition that it comes from.
type Effect struct {
	kit.Effect
	Source string
	// After counts the first class levels, which an effect on each level leaves alone.
	After int
	// Tick is what a player ticks for an effect that depends on the situation.
	Tick ruleset.TraitID
}

// Effects are all that bear on a character or a foe.
type Effects []Effect

// From adds the effects of an item or a condition. Each situation gets a tick of its own: "cloak", "cloak-2".
func (e Effects) From(name string, more []kit.Effect) Effects {
	for _, effect := range more {
		held := Effect{Effect: effect, Source: words.Shorten(name, 60)}
		if effect.When != "" {
			held.Tick = e.freeTick(cmp.Or(words.Slug(held.Source), "effect"))
		}
		e = append(e, held)
	}
	return e
}

func (e Effects) freeTick(name string) ruleset.TraitID {
	tick := ruleset.TraitID(name)
	for n := 2; slices.ContainsFunc(e, func(other Effect) bool { return other.Tick == tick }); n++ {
		tick = ruleset.TraitID(fmt.Sprint(name, "-", n))
	}
	return tick
}

// Edged gives a test the advantage and disadvantage that always hold for some stats.
func (e Effects) Edged(test Test, stats ...kit.Stat) Test {
	for _, effect := range e {
		if effect.Edge != "" && effect.When == "" && slices.Contains(stats, effect.On) {
			test = test.With(effect.Edge, effect.Source)
		}
	}
	return test
}

// Apply puts caps after every gain and before any loss, so that no gain passes one and a loss always costs.
func (e Effects) Apply(stat kit.Stat, value tally.Parts) tally.Parts {
	for _, effect := range e {
		if effect.Always(stat) && effect.RaiseTo > 0 {
			value = value.AtLeast(fmt.Sprintf("%s, raising it to %d", effect.Source, effect.RaiseTo), effect.RaiseTo)
		}
	}
	for _, effect := range e {
		if effect.Always(stat) && effect.Add > 0 {
			value = value.Plus(effect.Source, effect.Add)
		}
	}
	for _, effect := range e {
		if effect.On == stat && effect.Cap > 0 {
			value = value.AtMost(fmt.Sprintf("%s, a cap of %d", effect.Source, effect.Cap), effect.Cap)
		}
	}
	for _, effect := range e {
		if effect.Always(stat) && effect.Add < 0 {
			value = value.Plus(effect.Source, effect.Add)
		}
	}
	return value
}

// Always reports an effect on a stat that needs no tick.
func (e Effect) Always(stat kit.Stat) bool { return e.On == stat && e.When == "" }

// EffectsOf gathers those of some conditions.
func EffectsOf(conditions []kit.Condition) (all Effects) {
	for _, condition := range conditions {
		all = all.From(condition.Name, condition.Effects)
	}
	return all
}

// Rolled lists the effects on a stat whose size is left to dice.
func (e Effects) Rolled(stat kit.Stat) (rolled Effects) {
	for _, effect := range e {
		if effect.On == stat && !effect.Dice.IsZero() {
			rolled = append(rolled, effect)
		}
	}
	return rolled
}

// Save gives a test the modifiers and the edge of the effects on some stats.
func (e Effects) Save(test Test, stats ...kit.Stat) Test {
	for _, stat := range stats {
		test.Modifiers = e.Apply(stat, test.Modifiers)
	}
	return e.Edged(test, stats...)
}

// Attack is one with all that bears on it, before it is rolled. Source names its bonus. It has no title or target yet.
func (e Effects) Attack(attack kit.Attack, source string) Test {
	toHit, toDamage := attack.Stats()
	bonus, damage := tally.Parts(nil).Plus(source, attack.Bonus), attack.Damage
	for _, effect := range slices.Concat(e.Rolled(kit.Damage), e.Rolled(toDamage)) {
		damage = damage.Plus(effect.Dice)
	}
	test := Test{
		Kind: AttackTest, Modifiers: bonus.With(e.Apply(kit.Attacks, nil)).With(e.Apply(toHit, nil)),
		Damage: damage, DamageModifiers: e.Apply(kit.Damage, nil).With(e.Apply(toDamage, nil)), Carries: attack.Use,
	}
	return e.Edged(e.Edged(test, toHit), kit.Attacks)
}
