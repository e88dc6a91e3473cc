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

// Save is an ordinary save, before it is rolled.
func (s Sheet) Save(save character.Save) character.Test {
	return character.Test{Save: save, Target: s.Character.SaveTargets[save], Modifiers: s.Modifier(ruleset.Saves)}
}

// DeathSave is a death save, before it is rolled.
func (Sheet) DeathSave() character.Test {
	return character.Test{Kind: character.DeathSaveTest, Title: "Death save", Target: character.DeathSaveTarget}
}

// Checkable lists what a check can be made on: the attributes, and sight.
func Checkable() []ruleset.Stat { return append(ruleset.Attributes(), ruleset.Sight) }

// CheckName is "Strength" or "Sight".
func CheckName(on ruleset.Stat) string {
	if on == ruleset.Sight {
		return "Sight"
	}
	return on.Name()
}

// Check is a check on an attribute or on sight, before it is rolled.
func (s Sheet) Check(on ruleset.Stat) character.Test {
	attribute, more := on, tally.Parts(nil)
	if on == ruleset.Sight {
		attribute, more = ruleset.Wisdom, s.Modifier(ruleset.Sight)
	}
	return character.Test{
		Kind: character.CheckTest, Title: CheckName(on) + " check", Target: UsualCheckTarget,
		Modifiers: tally.Of(attribute.Name(), s.Score(attribute)).With(s.Modifier(ruleset.Checks)).With(more),
	}
}

// Blind reports a character who makes no sight checks.
func (s Sheet) Blind() bool {
	return slices.ContainsFunc(s.Injuries, func(injury Injury) bool { return injury.noSight })
}

// Strike is an attack with a weapon, before it is rolled. Its target is unknown.
func (s Sheet) Strike(weapon character.Weapon) character.Test {
	test := character.Test{
		Kind: character.AttackTest, Title: words.Shorten(weapon.Name, 60), Damage: weapon.Damage,
		Modifiers: tally.Parts(nil).Plus("weapon", weapon.Bonus).With(s.Attack),
	}
	if weapon.Missile {
		test.Modifiers = test.Modifiers.With(s.Modifier(ruleset.MissileAttack))
		test.DamageModifiers = s.Modifier(ruleset.MissileDamage)
	}
	return test
}

// Situation is a trait's modifier that counts only when the player ticks it.
type Situation struct {
	Trait  ruleset.TraitID
	Name   string
	When   string
	Amount int
	// Daily situations use up the trait's use for the day.
	Daily, Used bool
}

// Situations lists what can be ticked for saves, for attacks or missile attacks,
// or for a check on an attribute or on sight.
func (s Sheet) Situations(on ruleset.Stat) (all []Situation) {
	stats := []ruleset.Stat{on}
	switch {
	case on.IsAttribute():
		stats = append(stats, ruleset.Checks)
	case on == ruleset.Sight:
		stats = append(stats, ruleset.Checks, ruleset.Wisdom)
	case on == ruleset.MissileAttack:
		stats = append(stats, ruleset.Attack)
	}
	for _, trait := range s.Traits {
		i := slices.IndexFunc(trait.Effects, func(e ruleset.Effect) bool { return e.When != "" && slices.Contains(stats, e.On) })
		if i >= 0 {
			all = append(all, Situation{trait.ID, trait.Name, trait.Effects[i].When, trait.Effects[i].Add, trait.Daily, trait.Used})
		}
	}
	return all
}
