package sheet

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// UsualCheckTarget is what a check must reach unless the GM names another.
const UsualCheckTarget = 21

// DeathSave is a death save, before it is rolled.
func (Sheet) DeathSave() character.Test {
	return character.Test{Kind: character.DeathSaveTest, Title: "Death save", Target: character.DeathSaveTarget}
}

// Checkable lists what a check can be made on: the attributes, and sight.
func Checkable() []ruleset.Stat { return append(ruleset.Attributes(), ruleset.Sight) }

// Checkable lists what this character can check: those, and some of the rule set's numbers.
func (s Sheet) Checkable() []ruleset.Stat {
	all := Checkable()
	for _, number := range s.Numbers {
		if number.Check {
			all = append(all, number.ID)
		}
	}
	return all
}

// CheckName is "Strength" or "Sight".
func CheckName(on ruleset.Stat) string {
	if on == ruleset.Sight {
		return "Sight"
	}
	return on.Name()
}

// Check is a check on an attribute, on sight or under a derived number, before it is rolled.
func (s Sheet) Check(on ruleset.Stat) character.Test {
	if number := s.Derived(on); number.ID != "" {
		return s.PowerCheck(number.Name+" check", ruleset.Check{Under: on})
	}
	attribute, more := on, tally.Parts(nil)
	if on == ruleset.Sight {
		attribute, more = ruleset.Wisdom, s.Modifier(ruleset.Sight)
	}
	test := character.Test{
		Kind: character.CheckTest, Title: CheckName(on) + " check", Target: UsualCheckTarget,
		Modifiers: tally.Of(attribute.Name(), s.Score(attribute)).With(s.Modifier(ruleset.Checks)).With(more),
	}
	return s.effects.edged(test, ruleset.Checks, attribute, on)
}

// Blind reports a character who makes no sight checks.
func (s Sheet) Blind() bool {
	return slices.ContainsFunc(s.Injuries, func(injury Injury) bool { return injury.noSight })
}

// Strike is an attack with a weapon, before it is rolled. Its target is unknown.
func (s Sheet) Strike(weapon character.Weapon) character.Test {
	test := character.Test{
		Kind: character.AttackTest, Title: words.Shorten(weapon.Name, 60), Damage: weapon.Damage,
		Modifiers: tally.Parts(nil).Plus("weapon", weapon.Bonus).With(s.Attack), DamageModifiers: s.Modifier(ruleset.Damage),
	}
	attack, damage := ruleset.MissileAttack, ruleset.MissileDamage
	if !weapon.Missile {
		attack, damage, test.LeastDamage = ruleset.MeleeAttack, ruleset.MeleeDamage, s.Rules.LeastMeleeDamage
	}
	test.Modifiers = test.Modifiers.With(s.Modifier(attack))
	test.DamageModifiers = test.DamageModifiers.With(s.Modifier(damage))
	for _, effect := range slices.Concat(s.Rolled(ruleset.Damage), s.Rolled(damage)) {
		test.Damage = test.Damage.Plus(effect.Dice)
	}
	return s.effects.edged(s.effects.edged(test, attack), ruleset.Attack)
}

// Situation is an effect that counts only when the player ticks it.
type Situation struct {
	// Trait is what to tick. An item's or a condition's is made from its name.
	Trait  ruleset.TraitID
	Name   string
	When   string
	Amount int
	Edge   ruleset.Edge
	// Daily situations use up the trait's use for the day.
	Daily, Used bool
}

// Situations lists what can be ticked for saves, for attacks or missile attacks,
// or for a check on an attribute or on sight.
func (s Sheet) Situations(on ruleset.Stat) []Situation {
	stats := []ruleset.Stat{on}
	switch {
	case on.IsAttribute() || s.Derived(on).ID != "":
		stats = append(stats, ruleset.Checks)
	case on == ruleset.Sight:
		stats = append(stats, ruleset.Checks, ruleset.Wisdom)
	case on == ruleset.MissileAttack || on == ruleset.MeleeAttack:
		stats = append(stats, ruleset.Attack)
	case s.Rules.SaveOn(on).ID != "":
		stats = s.saveStats(s.Rules.SaveOn(on))
	}
	return s.effects.situations(s, stats)
}

func (e effects) situations(s Sheet, stats []ruleset.Stat) (all []Situation) {
	for _, effect := range e {
		listed := func(other Situation) bool { return other.Trait == effect.tick }
		if effect.When == "" || effect.tick == "" || !slices.Contains(stats, effect.On) || slices.ContainsFunc(all, listed) {
			continue
		}
		situation := Situation{Trait: effect.tick, Name: effect.Source, When: effect.When, Amount: effect.Add, Edge: effect.Edge}
		if i := s.Character.TraitIndex(effect.tick); i >= 0 {
			situation.Daily, situation.Used = s.Traits[i].Daily, s.Traits[i].Used
		}
		all = append(all, situation)
	}
	return all
}

// Ticks lists what can be ticked for any roll.
func (s Sheet) Ticks() (ticks []ruleset.TraitID) {
	for _, effect := range s.effects {
		if effect.When != "" && effect.tick != "" {
			ticks = append(ticks, effect.tick)
		}
	}
	return ticks
}
