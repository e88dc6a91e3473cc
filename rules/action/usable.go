package action

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Usable is one thing that a character can do: an attack, a power, an item or a skill.
type Usable struct {
	character.Pin
	Pinned bool
	// Detail is what it does, and Cost what it takes. Either may be empty.
	Detail, Cost string
	// Counted marks one that can run out. Most is 0 for items and ammunition, which have no full count.
	Counted    bool
	Left, Most int
	// Rolls marks one that can fail, and Chance is that of its working. An attack's depends on its target, so it has none.
	Rolls  bool
	Chance float64
	// Use is what a table can pick targets for.
	Use    kit.Use
	Action Action
	// Refusal says why it cannot be done now, or is nil.
	Refusal error
}

// Usables lists all that a character can do: the pinned first, in their order, then weapons, powers, items and skills.
func Usables(rs *ruleset.Ruleset, s sheet.Sheet) (all []Usable) {
	for _, pin := range Repertoire(s) {
		all = append(all, UsableOf(rs, s, pin))
	}
	return all
}

// Repertoire only names the Usables, for a list that describes no more of them than it shows.
func Repertoire(s sheet.Sheet) []character.Pin {
	c := s.Character
	all := make([]character.Pin, 0, len(c.Weapons)+len(c.Powers)+len(s.Skills()))
	for _, weapon := range c.Weapons {
		all = append(all, character.Pin{Kind: character.WeaponRow, Name: weapon.Name})
	}
	for _, power := range s.Powers() {
		all = append(all, character.Pin{Kind: character.PowerRow, Name: power.Name})
	}
	for i := range c.Items {
		if item := &c.Items[i]; !item.Use.IsZero() {
			all = append(all, character.Pin{Kind: character.ItemRow, Name: item.Name})
		}
	}
	for _, skill := range s.Skills() {
		all = append(all, character.Pin{Kind: character.SkillRow, Name: skill.Name})
	}
	for _, pin := range slices.Backward(c.Pinned) {
		if at := slices.IndexFunc(all, pin.Is); at >= 0 {
			found := all[at]
			all = slices.Insert(slices.Delete(all, at, at+1), 0, found)
		}
	}
	return all
}

// UsableOf describes one of the Repertoire.
func UsableOf(rs *ruleset.Ruleset, s sheet.Sheet, pin character.Pin) Usable {
	t := &turn{rs: rs, c: s.Character, derived: &s}
	one, has := t.usable(pin)
	if has {
		one.Pinned, one.Refusal = slices.ContainsFunc(t.c.Pinned, pin.Is), t.allow(one.Action)
	}
	return one
}

func (t *turn) usable(pin character.Pin) (_ Usable, has bool) {
	switch pin.Kind {
	case character.WeaponRow:
		return usableOf(t.c.Weapons, pin.Name, t.usableWeapon)
	case character.PowerRow:
		return usableOf(t.sheet().Powers(), pin.Name, t.usablePower)
	case character.ItemRow:
		return usableOf(t.c.Inventory(), pin.Name, usableItem)
	default:
		return usableOf(t.sheet().Skills(), pin.Name, t.usableSkill)
	}
}

func usableOf[R kit.Row](rows []R, name string, describe func(R) Usable) (_ Usable, has bool) {
	index := kit.Index(rows, name)
	if index < 0 {
		return Usable{}, false
	}
	return describe(rows[index]), true
}

func (t *turn) usableWeapon(weapon character.Weapon) Usable {
	s := t.sheet()
	strike := t.c.AsNextRoll(s.Strike(weapon))
	one := Usable{
		Pin: character.Pin{Kind: character.WeaponRow, Name: weapon.Name}, Action: Attack{Weapon: weapon.Name},
		Detail: words.OneLine(fmt.Sprintf("%s to hit, %s damage %s", words.Signed(strike.Modifiers.Total()), s.Damage(weapon), strike.DescribeEdge())),
	}
	if weapon.Ammunition != "" {
		ammunition, _ := t.findItem(weapon.Ammunition) // Without the item, none is left.
		one.Cost, one.Counted, one.Left = "1 of "+shortName(weapon.Ammunition), true, ammunition.Quantity
	}
	return one
}

func (t *turn) usablePower(power character.Power) Usable {
	one := Usable{
		Pin: character.Pin{Kind: character.PowerRow, Name: power.Name}, Action: UsePower{Name: power.Name},
		Detail: power.Describe(), Cost: t.sheet().Cost(power).Describe(), Use: power.Use,
		Counted: power.Uses > 0, Left: power.UsesLeft(), Most: power.Uses,
	}
	using, c, chance := t.usingPower(power), t.c, 1.0
	for _, id := range using.Fizzles {
		fizzling := t.rs.Trait(id).FailsOn.Share(kit.Percentile)
		// Advantage that was bought goes to the first die.
		if c.Momentum.Advantage {
			fizzling, c.Momentum.Advantage = fizzling*fizzling, false
		}
		chance *= 1 - fizzling
	}
	if using.Check != nil {
		chance *= c.AsNextRoll(*using.Check).Chance()
	}
	if using.Check != nil || len(using.Fizzles) > 0 {
		one.Rolls, one.Chance = true, chance
	}
	return one
}

func usableItem(item character.Item) Usable {
	return Usable{
		Pin: character.Pin{Kind: character.ItemRow, Name: item.Name}, Action: UseItem{Name: item.Name},
		Detail: item.Use.Describe(), Use: item.Use, Counted: true, Left: item.Quantity,
	}
}

func (t *turn) usableSkill(skill character.Skill) Usable {
	return Usable{
		Pin: character.Pin{Kind: character.SkillRow, Name: skill.Name}, Action: UseSkill{Name: skill.Name},
		Detail: skill.Describe(), Rolls: true, Chance: t.c.AsNextRoll(t.sheet().Skill(skill)).Chance(),
	}
}
