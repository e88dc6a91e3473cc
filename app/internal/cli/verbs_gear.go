package cli

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
)

var gearVerbs = []verb{
	act("weapon NAME [damage=EXPR] [bonus=N] [missile=true|false] [name=NEW]", readWeapon),
	act("remove-weapon NAME", func(a *arguments) action.Action { return action.RemoveWeapon{Name: a.weaponName()} }),
}

// readWeapon starts from the weapon of that name, if any, so that only changes need be given.
func readWeapon(a *arguments) action.Action {
	first := slices.IndexFunc(a.rest, func(word string) bool { return strings.Contains(word, "=") })
	var options []string
	if first >= 0 {
		a.rest, options = a.rest[:first], a.rest[first:]
	}
	set := action.SetWeapon{Weapon: character.Weapon{Name: a.weaponName()}}
	if index := a.c.WeaponIndex(set.Weapon.Name); index >= 0 {
		set.Replaces, set.Weapon = set.Weapon.Name, a.c.Weapons[index]
	}
	a.rest = options
	option(a, "damage", &set.Weapon.Damage, dice.Parse)
	option(a, "bonus", &set.Weapon.Bonus, words.ParseNumber)
	option(a, "missile", &set.Weapon.Missile, yesOrNo)
	option(a, "name", &set.Weapon.Name, parseText)
	if set.Weapon.Damage.IsZero() {
		a.fail(fmt.Errorf("a new weapon needs its damage; the action is: %s", a.usage))
	}
	return set
}

func weaponNames(c character.Character) (names []string) {
	for _, weapon := range c.Weapons {
		names = append(names, weapon.Name)
	}
	return names
}

func (a *arguments) weaponName() string { return ownName(a.text(), weaponNames(a.c)) }
