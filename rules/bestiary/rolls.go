package bestiary

import (
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// AllEffects are its own and those of its conditions.
func (k Kind) AllEffects() roll.Effects {
	return append(roll.Effects(nil).From(k.Name, k.Effects), roll.EffectsOf(k.Conditions)...)
}

// Armor is its armor class as its conditions leave it.
func (k Kind) Armor() int {
	return max(1, k.AllEffects().Apply(kit.ArmorClass, tally.Of("armor class", k.ArmorClass)).Total())
}

// Save is one of its saves, before it is rolled. A foe has a target for each kind of save, so that it suits any rule set.
func (k Kind) Save(save ruleset.Save) roll.Test {
	kind := roll.Save(save.CountsAs)
	test := roll.Test{Save: kind, Title: k.ShortName() + "'s " + save.Name + " save", Target: k.SaveTarget(kind)}
	return k.AllEffects().Save(test, slices.Compact([]kit.Stat{kit.Saves, kind.Stat(), save.Stat()})...)
}

// Strike is one of its attacks, before it is rolled. Its target is unknown.
func (k Kind) Strike(weapon kit.Attack) roll.Test {
	test := k.AllEffects().Attack(weapon, "attack bonus")
	test.Title = k.ShortName()
	return test
}

// ShortName is its name, fit for a message.
func (k Kind) ShortName() string { return words.Shorten(k.Name, 60) }
