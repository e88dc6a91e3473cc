package export

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// This file puts a character's things into words, for paper and text alike.

func adjusted(a character.Adjustment) string { return a.On.Name() + " " + words.Signed(a.Amount) + "." }

func reach(weapon kit.Attack) string {
	if weapon.Missile {
		return "missile"
	}
	return "melee"
}

func attackBonus(s sheet.Sheet, weapon kit.Attack) string {
	return words.Signed(s.Strike(weapon).Modifiers.Total())
}

func strike(s sheet.Sheet, weapon kit.Attack) string {
	return attackBonus(s, weapon) + ", " + s.Damage(weapon)
}

// belongings are the items and an eyepatch. What has run out is listed only if more of it may come, as potions and arrows do.
func belongings(s sheet.Sheet) kit.Items {
	items := slices.DeleteFunc(slices.Clone(s.Character.Items), func(item kit.Item) bool {
		return item.Quantity == 0 && !item.IsUsedUp() && item.Kind != kit.Ammunition
	})
	items, _ = s.Character.Arranged(items)
	if s.Character.Eyepatch {
		items = append(items, kit.Item{Name: "an eyepatch", Quantity: 1})
	}
	return items
}

// load is empty if nothing has been given a weight.
func load(s sheet.Sheet) string {
	if s.Load() == 0 {
		return ""
	}
	return words.Joined(", ", append([]string{kit.Pounds(s.Load())}, s.LoadLimits()...)...)
}

// itemRemark leaves an attack and powers to their own tables, which list them while the item is at hand.
func itemRemark(c character.Character, item kit.Item, charges string) string {
	place := words.When(item.Where() != kit.Carried || item.In != "", words.Capital(c.Whereabouts(item)))
	if item.IsContainer() && c.Items.Contents(item.Key()) != nil {
		place = words.Joined(" · ", place, "Holding "+c.Items.Fill(item), words.When(item.Weightless, "Its contents weigh nothing"))
		// These words take the place of those that would describe it.
		item.Capacity, item.Weightless = 0, false
	}
	if item.Place == kit.Stored {
		return words.Joined(" · ", place, item.Describe(), item.Text)
	}
	return words.Joined(" · ", place, kit.DescribeEffects(item.Effects), item.Use.Describe(), charges, item.Text)
}

func powerRemark(s sheet.Sheet, power kit.Power) string {
	check := ""
	if power.Check != (kit.Check{}) {
		test := s.PowerCheck(power.Name, power.Check)
		check = words.Joined(" ", "Roll", needs(test), test.DescribeEdge())
	}
	return words.Joined(" · ", words.When(power.Item != "", power.Group), check, power.Use.Describe(), power.Text)
}

func skillRemark(s sheet.Sheet, skill kit.Skill) string {
	basis := ""
	if stat := cmp.Or(skill.Check.Attribute, skill.Check.Under); stat != "" {
		basis = stat.Name()
	}
	if basis != "" && skill.Check.Bonus != 0 {
		basis += " " + words.Signed(skill.Check.Bonus)
	}
	return words.Joined(" · ", basis, s.Skill(skill).DescribeEdge(), skill.Text)
}

func conditionRemark(condition kit.Condition) string {
	return words.Joined(" · ", condition.DescribeEffects(), condition.Text)
}

// needs is what the die must show, with every modifier counted: "d20, 8+" or "d100, 1–35".
func needs(test roll.Test) string {
	if test.Under == 0 {
		return fmt.Sprintf("d%d, %d+", test.Sides(), test.LeastFace())
	}
	highest := min(test.Modifiers.Total(), test.Sides())
	if highest < 1 {
		return "cannot pass"
	}
	return fmt.Sprintf("d%d, 1–%d", test.Sides(), highest)
}
