package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// This file puts a character's things into words, for paper and text alike.

// joined leaves out the parts that are empty.
func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}

func adjusted(a character.Adjustment) string { return a.On.Name() + " " + words.Signed(a.Amount) + "." }

func reach(weapon character.Weapon) string {
	if weapon.Missile {
		return "missile"
	}
	return "melee"
}

func attackBonus(s sheet.Sheet, weapon character.Weapon) string {
	return words.Signed(s.Strike(weapon).Modifiers.Total())
}

func strike(s sheet.Sheet, weapon character.Weapon) string {
	return attackBonus(s, weapon) + ", " + s.Damage(weapon)
}

func ammunitionLeft(s sheet.Sheet, weapon character.Weapon) int {
	items := s.Items()
	index := kit.Index(items, weapon.Ammunition)
	if index < 0 || items[index].Where() == kit.Stored {
		return 0
	}
	return items[index].Quantity
}

// belongings are the items, any lines of gear beyond the limit on them, and an eyepatch.
func belongings(s sheet.Sheet) []character.Item {
	c := s.Character
	c.ReadGear()
	items := slices.Clip(c.Items)
	for line := range strings.Lines(c.Gear) {
		if name := words.OneLine(line); name != "" {
			items = append(items, character.Item{Name: name, Quantity: 1})
		}
	}
	if c.Eyepatch {
		items = append(items, character.Item{Name: "an eyepatch", Quantity: 1})
	}
	return items
}

// load is empty if nothing has been given a weight.
func load(s sheet.Sheet) string {
	if s.Load() == 0 {
		return ""
	}
	return joined(", ", append([]string{kit.Pounds(s.Load())}, s.LoadLimits()...)...)
}

// itemRemark leaves a weapon's damage to its attack.
func itemRemark(item character.Item) string {
	place := ""
	if item.Where() != kit.Carried {
		place = words.Capital(string(item.Where()))
	}
	return joined(" · ", place, kit.DescribeEffects(item.Effects), item.Use.Describe(), item.Text)
}

func powerRemark(s sheet.Sheet, power character.Power) string {
	check := ""
	if power.Check != (kit.Check{}) {
		test := s.PowerCheck(power.Name, power.Check)
		check = joined(" ", "Roll", needs(test), test.DescribeEdge())
	}
	return joined(" · ", check, power.Use.Describe(), power.Text)
}

func skillRemark(s sheet.Sheet, skill character.Skill) string {
	basis := ""
	if stat := cmp.Or(skill.Check.Attribute, skill.Check.Under); stat != "" {
		basis = stat.Name()
	}
	if basis != "" && skill.Check.Bonus != 0 {
		basis += " " + words.Signed(skill.Check.Bonus)
	}
	return joined(" · ", basis, s.Skill(skill).DescribeEdge(), skill.Text)
}

func conditionRemark(condition character.Condition) string {
	return joined(" · ", condition.DescribeEffects(), condition.Text)
}

// needs is what the die must show, with every modifier counted: "d20, 8+" or "d100, 1–35".
func needs(test roll.Test) string {
	if test.Under == 0 {
		return fmt.Sprintf("d%d, %d+", test.Sides(), leastFace(test))
	}
	highest := min(test.Modifiers.Total(), test.Sides())
	if highest < 1 {
		return "cannot pass"
	}
	return fmt.Sprintf("d%d, 1–%d", test.Sides(), highest)
}

// leastFace is beyond the die for a roll that cannot pass.
func leastFace(test roll.Test) int {
	for face := 1; face <= test.Sides(); face++ {
		if test.PassesOn(face) {
			return face
		}
	}
	return test.Target - test.Modifiers.Total()
}
