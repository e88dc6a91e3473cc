package action

import (
	"cmp"
	"math"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Usable is one thing that a character can do: an attack, a power, an item or a skill.
type Usable struct {
	character.Pin
	Row    kit.Thing
	Pinned bool
	// Item is the one that a use or a power belongs to, if any.
	Item kit.Item
	// Detail is what it does, and Cost what it takes. Either may be empty.
	Detail, Cost string
	// Counted marks one that can run out. Most is 0 for ammunition and what is used up, which have no full count.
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

// Under reports a use or a power that is listed under the attack or the use of its item.
func (u Usable) Under() bool {
	return !u.Pinned && (u.Item.Attack != nil || (u.Kind == character.PowerRow && !u.Item.Use.IsZero()))
}

// Usables lists all that a character can do: the pinned first, in their order, then weapons, powers, items and skills.
// Powers go by their groups, and what else an item can do follows its attack or its use.
func Usables(rs *ruleset.Ruleset, s sheet.Sheet) (all []Usable) {
	for _, pin := range Repertoire(s) {
		all = append(all, UsableOf(rs, s, pin))
	}
	return all
}

// Repertoire is the rows of the Usables, for a list that describes no more of them than it shows.
func Repertoire(s sheet.Sheet) []character.Pin {
	var all []character.Pin
	for _, attack := range s.Attacks() {
		all = append(all, character.Pin{Kind: character.WeaponRow, ID: attack.Key()})
	}
	all = append(all, powerPins(s.Powers())...)
	for i := range s.Character.Items {
		// What is used up keeps its place at 0, so that the rows below it stay under the pointer.
		item := &s.Character.Items[i]
		if !item.Use.IsZero() && (item.AtHand() || item.IsUsedUp()) {
			all = append(all, character.Pin{Kind: character.ItemRow, ID: item.Key()})
		}
	}
	for _, skill := range s.Skills() {
		all = append(all, character.Pin{Kind: character.SkillRow, ID: skill.Key()})
	}
	for _, pin := range slices.Backward(s.Character.Pinned) {
		if at := slices.Index(all, pin); at >= 0 {
			all = slices.Insert(slices.Delete(all, at, at+1), 0, pin)
		}
	}
	for i := range s.Character.Items {
		item := &s.Character.Items[i]
		if armed, used, powered := item.Attack != nil, !item.Use.IsZero(), len(item.Powers) > 0; (armed && used || powered && (armed || used)) && item.AtHand() {
			all = gatherUnder(all, *item, s.Character.Pinned)
		}
	}
	return all
}

// HeadedGroups lists the groups that are worth a line of a list: those with several powers, or slots to count.
func HeadedGroups(powers []kit.Power) (groups []string) {
	seen := make(map[string]bool)
	for i := range powers {
		power := &powers[i]
		if power.Item != "" {
			continue
		}
		if (power.Cost.Circle > 0 || seen[power.Group]) && !slices.Contains(groups, power.Group) {
			groups = append(groups, power.Group)
		}
		seen[power.Group] = power.Group != ""
	}
	return groups
}

// powerPins puts those under no heading first, then each group by circle, and then those of each item.
func powerPins(powers []kit.Power) (pins []character.Pin) {
	groups, places := HeadedGroups(powers), make(map[kit.ID]int, len(powers))
	for i := range powers {
		power, id := &powers[i], powers[i].Key()
		pins = append(pins, character.Pin{Kind: character.PowerRow, ID: id})
		places[id] = slices.Index(groups, power.Group)*(kit.MaxCircle+1) + power.Cost.Circle
		if power.Item != "" {
			places[id] = math.MaxInt
		}
	}
	slices.SortStableFunc(pins, func(a, b character.Pin) int { return cmp.Compare(places[a.ID], places[b.ID]) })
	return pins
}

// gatherUnder moves an item's use and powers to its first row, but for those that are pinned elsewhere.
func gatherUnder(all []character.Pin, item kit.Item, pinned []character.Pin) []character.Pin {
	var parts []character.Pin
	first := character.PinOf(item)
	if item.Attack != nil {
		parts, first = append(parts, first), character.PinOf(item.Weapon())
	}
	for _, power := range item.Powers {
		parts = append(parts, character.Pin{Kind: character.PowerRow, ID: item.PowerID(power)})
	}
	parts = slices.DeleteFunc(parts, func(part character.Pin) bool { return slices.Contains(pinned, part) || !slices.Contains(all, part) })
	all = slices.DeleteFunc(all, func(pin character.Pin) bool { return slices.Contains(parts, pin) })
	return slices.Insert(all, slices.Index(all, first)+1, parts...)
}

// UsableOf describes one of the Repertoire.
func UsableOf(rs *ruleset.Ruleset, s sheet.Sheet, pin character.Pin) (one Usable) {
	t := &turn{rs: rs, c: s.Character, derived: &s}
	held, _ := s.Row(pin)
	switch row := held.(type) {
	case kit.Attack:
		one = t.usableWeapon(row)
	case kit.Power:
		one = t.usablePower(row)
		one.Item, _ = kit.Find(t.c.Items, row.Item)
	case kit.Item:
		one = usableItem(row)
		one.Item = row
	case kit.Skill:
		one = t.usableSkill(row)
	}
	one.Pin, one.Row = pin, held
	one.Pinned, one.Refusal = slices.Contains(t.c.Pinned, pin), t.allow(one.Action)
	return one
}

func (t *turn) usableWeapon(weapon kit.Attack) Usable {
	s := t.sheet()
	strike := t.c.AsNextRoll(s.Strike(weapon))
	one := Usable{
		Action: Attack{Weapon: weapon.Key()},
		Detail: strike.DescribeAttack(),
	}
	if weapon.ActionPoints > 0 {
		one.Detail += " · " + kit.Cost{ActionPoints: weapon.ActionPoints}.Brief()
	}
	if weapon.Ammunition != "" {
		one.Cost, one.Counted, one.Left = "1 of "+shortName(weapon.Ammunition), true, s.AmmunitionLeft(weapon)
	}
	return one
}

func (t *turn) usablePower(power kit.Power) Usable {
	one := Usable{
		Action: UsePower{Power: power.Key()},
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

func usableItem(item kit.Item) Usable {
	one := Usable{Action: UseItem{Item: item.Key()}, Detail: item.Use.Describe(), Use: item.Use, Counted: true, Left: item.Quantity}
	if item.Charges > 0 {
		one.Cost, one.Left, one.Most = "1 charge", item.ChargesLeft(), item.Charges
	}
	return one
}

func (t *turn) usableSkill(skill kit.Skill) Usable {
	return Usable{
		Action: UseSkill{Skill: skill.Key()},
		Detail: skill.Describe(), Rolls: true, Chance: t.c.AsNextRoll(t.sheet().Skill(skill)).Chance(),
	}
}
