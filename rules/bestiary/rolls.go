package bestiary

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Armor is its armor class as its conditions leave it.
func (k Kind) Armor() int {
	return max(1, sheet.InfluenceOf(k.Conditions).Number(tally.Of("armor class", k.ArmorClass), kit.ArmorClass).Total())
}

// Save is one of its saves, before it is rolled. A foe has a target for each kind of save, so that it suits any rule set.
func (k Kind) Save(save ruleset.Save) roll.Test {
	kind := roll.Save(save.CountsAs)
	test := roll.Test{Save: kind, Title: k.ShortName() + "'s " + save.Name + " save", Target: k.SaveTarget(kind)}
	return sheet.InfluenceOf(k.Conditions).Roll(test, slices.Compact([]kit.Stat{kit.Saves, kind.Stat(), save.Stat()})...)
}

// Strike is one of its attacks, before it is rolled. Its target is unknown.
func (k Kind) Strike(weapon character.Weapon) roll.Test {
	toHit, damage := kit.MeleeAttack, kit.MeleeDamage
	if weapon.Missile {
		toHit, damage = kit.MissileAttack, kit.MissileDamage
	}
	influence := sheet.InfluenceOf(k.Conditions)
	return influence.Roll(roll.Test{
		Kind: roll.AttackTest, Title: k.ShortName(), Modifiers: tally.Parts(nil).Plus("attack bonus", weapon.Bonus),
		Damage: weapon.Damage, DamageModifiers: influence.Number(nil, kit.Damage, damage),
	}, kit.Attacks, toHit)
}

// ShortName is its name, fit for a message.
func (k Kind) ShortName() string { return words.Shorten(k.Name, 60) }
