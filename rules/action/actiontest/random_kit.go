package actiontest

import (
	"slices"
	"sync"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/paper"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

var (
	loot  = readOnce("2 healing potions\nShortbow\nArrows x2")
	wares = readOnce("Dagger\nDagger +1\nShortbow\nArrows x5\nShield\n2 healing potions")
)

// readOnce saves most of a random game's time, since reading a list indexes all known gear.
func readOnce(list string) func() kit.Items {
	return sync.OnceValue(func() kit.Items { return rulesfile.Standard().ReadItems(list) })
}

// heldOr points to one of the rows that a character has, or with none a row that it lacks.
func heldOr[R kit.Thing](r Random, held []R, other R) kit.ID {
	if len(held) == 0 {
		return other.Key()
	}
	return pick(r, held...).Key()
}

func (r Random) kit(rs *ruleset.Ruleset, s sheet.Sheet, n int) []action.Action {
	c, lists := s.Character, s.Character.Lists(rs)
	item, power, skill, condition := pick(r, lists.Items...), pick(r, lists.Powers...), pick(r, lists.Skills...), pick(r, lists.Conditions...)
	drained := kit.Condition{Name: "Drained", Lasts: kit.Duration{Rounds: 2}, Effects: []kit.Effect{
		{On: pick(r, kit.MaxHitPoints, kit.MaxSpiritPoints, kit.MaxValor), Add: 2*n - 11},
	}}
	itemID, powerID, skillID := heldOr(r, s.Character.Items, item), heldOr(r, s.Powers(), power), heldOr(r, s.Skills(), skill)
	coins := kit.Coins{Gold: n, Copper: 3}
	all := []action.Action{
		action.SetRow{Row: pick[kit.Thing](r, item, skill, notebook.Page{Title: "A secret", Private: n > 5})},
		action.SetRow{Row: power}, action.SetRow{Row: pick(r, condition, drained)},
		pick(r, action.RemoveRow{Pin: character.Pin{Kind: character.ItemRow, ID: itemID}}, action.RemoveRow{Pin: character.Pin{Kind: character.PowerRow, ID: powerID}},
			action.RemoveRow{Pin: character.Pin{Kind: character.ConditionRow, ID: heldOr(r, c.Conditions, condition)}}),
		action.AddItems{Items: slices.Clone(loot())},
		action.AddItems{Items: kit.Items{r.Item(lists)}}, action.Attack{Weapon: heldOr(r, s.AllAttacks(), kit.Attack{})},
		action.MoveItem{Item: itemID, Place: pick(r, kit.Places()...)},
		action.BuyItem{Item: item, Quantity: n, Price: item.Price, Owe: n > 6}, action.SellItem{Item: itemID, Quantity: 1},
		action.UseItem{Item: itemID}, action.UsePower{Power: powerID}, action.UseSkill{Skill: skillID},
		action.Affected{By: "Odo", Using: character.Using{Name: power.Name, Use: power.Use, Healed: n, Dealt: 3 * n}},
		action.Receive{Coins: coins}, action.Pay{Coins: coins, Owe: n > 6}, action.GainExperience{Amount: 300 * n},
		action.SetDetail{Detail: pick(r, character.Details()...), Text: pick(r, "", "Stubborn")},
		action.SetCrop{Crop: character.Crop{X: n}}, action.SetMeditated{Meditated: n > 6},
		action.SetPins{Pins: []character.Pin{{Kind: character.ItemRow, ID: itemID}}},
	}
	picked := pick(r, append(c.PicksOffered(rs), character.Pick{Kind: character.AttackPick})...)
	return slices.Concat(all, r.animals(c, itemID, condition), []action.Action{
		action.AfterGame{Printing: pick(r, "", "night"), Filled: []paper.Filled{pick(r, paper.Fields(s)...).Filled(pick(r, "+1", "0-2", "7", "900"))}},
		action.LevelDown{}, action.TakePick{Kind: picked.Kind, Of: picked.Of},
		pick[action.Action](r, action.SetSlots{ByLevel: true}, action.Correct{Scores: map[kit.Attribute]int{pick(r, kit.Faith, kit.Constitution): 2 * n}}),
		pick(r, action.Correct{Race: pick(r, rs.RaceIDs()...)}, action.Correct{Class: pick(r, rs.ClassIDs()...)}, action.Correct{Level: 2, Face: n}),
	})
}

func (r Random) animals(c character.Character, item kit.ID, condition kit.Condition) []action.Action {
	listed := pick(r, bestiary.Animals(nil)...)
	animal := pick(r, append([]bestiary.Animal{listed}, c.Animals...)...)
	id, weapon := animal.Key(), animal.Attacks[0]
	return []action.Action{
		action.AddAnimal{Animal: listed}, action.PackItem{Item: item, In: heldOr[kit.Thing](r, c.Holders(), listed)},
		action.AffectAnimal{Animal: id, Use: kit.Use{Damage: weapon.Damage, Condition: &condition}},
		action.AnimalAttack{Animal: id, Weapon: weapon.Key()}, action.AnimalAttacked{Animal: id, Roll: listed.Strike(weapon)},
		pick[action.Action](r, action.GiveItem{Item: item, Quantity: 1, To: "Odo"}, action.RemoveRow{Pin: character.PinOf(animal)}),
	}
}

// Item is one of a few listed things, often made into another under the same name.
func (r Random) Item(lists kit.Lists) kit.Item {
	item := pick(r, wares()...)
	switch r.IntN(6) {
	case 0:
		item.Text = pick(r, "Runed.", "Notched.")
	case 1:
		item.Price = kit.Coins{Gold: 500}
	case 2:
		item.Charges, item.Renews, item.Use = 3, r.IntN(2) == 0, pick(r, lists.Powers...).Use
	case 3:
		item.Charges, item.Powers = 2, []kit.Power{{Name: "Glow", Uses: r.IntN(3), Cost: kit.Cost{Charges: r.IntN(2)}}}
	}
	return item
}
