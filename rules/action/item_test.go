package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func flamingSword() kit.Item {
	return kit.Item{
		Name: "Flame", Quantity: 1, Attack: &kit.Attack{Bonus: 1, Damage: diceOf("d8+1")}, Charges: 3, Use: kit.Use{Damage: diceOf("2d6")},
		Powers: []kit.Power{{Name: "Glow", Uses: 1, Per: kit.PerScene}},
	}
}

func (s *seat) can(names ...string) *seat {
	s.t.Helper()
	var got []string
	for _, one := range action.Usables(s.rs, s.Sheet) {
		got = append(got, string(one.Kind)+" "+one.Row.Label())
	}
	equal(s.t, "the actions", got, names)
	return s
}

func TestAUseTakesAChargeAndLeavesTheItem(t *testing.T) {
	s, burn := paladin(t).has(flamingSword()), action.UseItem{Item: "flame"}
	s.do(burn, 1, 2).do(burn, 1, 2).do(burn, 1, 2).carries("Flame").refuses(burn, action.CannotAfford)
	s.do(action.PassDays{Days: 1}).refuses(burn, action.CannotAfford)
	renewing := s.Character.Items[0]
	renewing.Renews = true
	s.do(action.SetRow{Replaces: "flame", Row: renewing}).do(action.EndDanger{}).refuses(burn, action.CannotAfford)
	equal(t, "charges after a day", s.do(action.PassDays{Days: 1}).Character.Items[0].ChargesLeft(), 3)
}

func TestAChargeComesFromOneOfAStack(t *testing.T) {
	items := paladin(t).has(flamingSword(), flamingSword()).carries("Flame x2").do(action.UseItem{Item: "flame"}, 1, 2).Character.Items
	equal(t, "the charges of each", []int{items[0].ChargesLeft(), items[1].ChargesLeft()}, []int{2, 3})
}

func TestAnItemsActionsComeAndGoWithIt(t *testing.T) {
	paladin(t).has(flamingSword()).takes("Dagger").can("weapon Flame", "item Flame", "power Glow", "weapon Dagger")
	s := paladin(t).has(flamingSword())
	s.do(action.SetPins{Pins: []character.Pin{{Kind: character.PowerRow, ID: "flame/glow"}}})
	s.do(action.MoveItem{Item: "flame", Place: kit.Stored}).can().refuses(action.UsePower{Power: "flame/glow"}, action.DoesNotApply)
	s.do(action.MoveItem{Item: "flame", Place: kit.Carried}).can("power Glow", "weapon Flame", "item Flame")
	s.do(action.UsePower{Power: "flame/glow"}).refuses(action.UsePower{Power: "flame/glow"}, action.CannotAfford)
	s.do(action.EndDanger{}).do(action.UsePower{Power: "flame/glow"})
	s.do(action.SellItem{Item: "flame", Quantity: 1}).can().refuses(action.Attack{Weapon: "flame"}, action.CannotAfford)
}

func TestOnlyThingsThatAreAlikeStack(t *testing.T) {
	s := paladin(t).takes("Longsword\n2 longswords").carries("Longsword x3")
	runed := s.Character.Items[0]
	runed.Text, runed.Quantity = "Runed.", 1
	s.do(action.SetRow{Replaces: runed.ID, Row: runed}).takes("Longsword").carries("Longsword", "Longsword")
	equal(t, "their texts", []string{s.Character.Items[0].Text, s.Character.Items[1].Text}, []string{"Runed.", ""})
	s.do(action.Receive{Coins: kit.Coins{Gold: 9}}).do(action.BuyItem{Item: runed, Quantity: 1, Price: kit.Coins{Gold: 2}}).carries("Longsword x2", "Longsword")
}

func TestWhatIsGainedDoesNotVanishIntoStorage(t *testing.T) {
	s := paladin(t).takes("Rope").do(action.MoveItem{Item: "rope", Place: kit.Stored}).takes("Rope").carries("Rope", "Rope")
	equal(t, "the load of one rope", s.Load(), 8.0)
}

func TestAmmunitionCountsOnlyForTheAttackThatSpendsIt(t *testing.T) {
	s := paladin(t).takes("Shortbow\nDagger\n5 arrows\n1 arrows +2").do(action.MoveItem{Item: "arrows-+2", Place: kit.Worn})
	toHit := func(weapon kit.ID) int { return action.Attack{Weapon: weapon}.Test(s.Sheet).Modifiers.Total() }
	equal(t, "the bonuses with plain arrows", []int{toHit("shortbow"), toHit("dagger")}, []int{0, 0})
	bow := s.Attacks()[0]
	bow.Ammunition, bow.AmmunitionID = "Arrows +2", "arrows-+2"
	s.do(action.SetRow{Replaces: "shortbow", Row: bow})
	equal(t, "the bonuses with the better", []int{toHit("shortbow"), toHit("dagger")}, []int{2, 0})
	s.do(action.Attack{Weapon: "shortbow"}, 10, 3).logs("Shortbow: 12 to hit, 5 damage").carries("Shortbow", "Dagger", "Arrows x5", "Arrows +2 x0")
}

func TestWearingArmorTakesOffAnyOtherOfItsKind(t *testing.T) {
	s := paladin(t).takes("Leather armor\nChain mail +1\nShield\nBuckler")
	wear := func(item kit.ID) int { return s.do(action.MoveItem{Item: item, Place: kit.Worn}).ArmorClass.Total() }
	equal(t, "the armor class as each goes on", []int{wear("leather-armor"), wear("shield"), wear("chain-mail-+1"), wear("buckler")}, []int{12, 14, 18, 17})
}

func TestABonusInANameIsAPartOfTheItem(t *testing.T) {
	for typed, want := range map[string]string{
		"Longsword +1": "Longsword +1: +1 to hit, d8+1 damage", "+2 mace": "Mace +2: +2 to hit, d6+3 damage", "Mace (-1)": "Mace -1: −1 to hit, d6 damage",
		"2 daggers+1": "Dagger +1 x2: +1 to hit, d4+1 damage", "Rope +1": "Rope +1: ", "Dagger-2": "Dagger-2: ",
	} {
		item := rulesfile.Standard().ReadItems(typed)[0]
		equal(t, typed, item.GearLine()+": "+item.Describe(), want)
	}
}

func TestARenamedRowKeepsItsPinAndItsGrant(t *testing.T) {
	s := sit(t, level3(), "[[class]]\nid = 'paladin'\ngrants = [{ level = 1, skills = ['Ride'] }]")
	ride := s.Skills()[0]
	s.do(action.SetPins{Pins: []character.Pin{character.PinOf(ride)}})
	ride.Name = "Gallop"
	s.do(action.SetRow{Replaces: "ride", Row: ride}).takes("Dagger").can("skill Gallop", "weapon Dagger")
	s.do(action.RemoveRow{Pin: character.Pin{Kind: character.SkillRow, ID: "ride"}}).can("weapon Dagger")
}
