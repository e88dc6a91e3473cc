package actiontest

import (
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// heldOr names one of the rows that a character has, or with none a row that it lacks.
func heldOr[R kit.Row](r Random, held []R, other R) string {
	if len(held) == 0 {
		return other.Label()
	}
	return pick(r, held...).Label()
}

func (r Random) kit(rs *ruleset.Ruleset, s sheet.Sheet, n int) []action.Action {
	c, lists := s.Character, s.Character.Lists(rs)
	item, power, skill, condition := pick(r, lists.Items...), pick(r, lists.Powers...), pick(r, lists.Skills...), pick(r, lists.Conditions...)
	drained := character.Condition{Name: "Drained", Lasts: kit.Duration{Rounds: 2}, Effects: []kit.Effect{
		{On: pick(r, kit.MaxHitPoints, kit.MaxSpiritPoints, kit.MaxValor), Add: 2*n - 11},
	}}
	itemName, powerName, skillName := heldOr(r, s.Items(), item), heldOr(r, s.Powers(), power), heldOr(r, s.Skills(), skill)
	coins := kit.Coins{Gold: n, Copper: 3}
	all := []action.Action{
		action.SetRow{Row: pick[kit.Row](r, item, skill, character.Note{Title: "A secret", Private: n > 5})},
		action.SetRow{Row: power}, action.SetRow{Row: pick(r, condition, drained)},
		pick(r, action.RemoveRow{Kind: character.ItemRow, Name: itemName}, action.RemoveRow{Kind: character.PowerRow, Name: powerName},
			action.RemoveRow{Kind: character.ConditionRow, Name: heldOr(r, c.Conditions, condition)}),
		action.AddItems{Items: lists.ReadItems("2 healing potions\nShortbow\nArrows x2")},
		action.MoveItem{Name: itemName, Place: pick(r, kit.Places()...)},
		action.BuyItem{Item: item, Quantity: n, Owe: n > 6}, action.SellItem{Name: itemName, Quantity: 1},
		action.UseItem{Name: itemName}, action.UsePower{Name: powerName}, action.UseSkill{Name: skillName},
		action.Affected{By: "Odo", Using: character.Using{Name: power.Name, Use: power.Use, Healed: n, Dealt: 3 * n}},
		action.Receive{Coins: coins}, action.Pay{Coins: coins, Owe: n > 6}, action.GainExperience{Amount: 300 * n},
		action.SetDetail{Detail: pick(r, character.Details()...), Text: pick(r, "", "Stubborn")},
		action.SetCrop{Crop: character.Crop{X: n}}, action.SetMeditated{Meditated: n > 6},
		action.SetPins{Pins: []character.Pin{{Kind: character.ItemRow, Name: itemName}}},
	}
	return slices.Concat(all, []action.Action{
		action.LevelDown{},
		pick(r, action.Correct{Race: pick(r, rs.RaceIDs()...)}, action.Correct{Class: pick(r, rs.ClassIDs()...)}, action.Correct{Level: 2, Face: n}),
	})
}
