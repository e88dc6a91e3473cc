package campaign_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

func TestSpoilsCountTheFallenInFullAndTheFledForExperienceOnly(t *testing.T) {
	rich := foe(1)
	rich.Spoils = bestiary.Spoils{Experience: 50, Coins: kit.Coins{Gold: 1}, Items: []kit.Item{{Name: "Ring", Quantity: 1}}}
	g := newGame(t, ann).fight(rich, rich, rich, rich)
	g.do(wound(1, 9, "")).do(wound(2, 9, "")).do(campaign.Withdraw{Foe: 3})
	equal(t, "the spoils", g.Encounter.Spoils().Describe(), "150 experience, 2 gold, Ring x2")
}

func TestSharingMakesChangeAndReachesAMemberWithAQuestionOpen(t *testing.T) {
	g := newGame(t, ann, bo, mo, cog).do(campaign.SetAway{Member: cog, Away: true}).fight(foe(1)).do(campaign.Act{Member: bo, Action: action.Damage{Amount: 30}})
	spoils := bestiary.Spoils{Experience: 100, Coins: kit.Coins{Gold: 7}, Items: []kit.Item{{Name: "Ring", Quantity: 1}, {Name: "Rope", Quantity: 2}}}
	g.do(campaign.Share{Spoils: spoils, Takers: map[kit.ID]campaign.MemberID{"ring": ann}, Ends: true})
	equal(t, "experience", []int{g.of(ann).Experience, g.of(bo).Experience, g.of(cog).Experience}, []int{33, 33, 0})
	equal(t, "a share", g.of(bo).Coins, kit.Coins{Gold: 2, Silver: 3, Copper: 3})
	equal(t, "the party's purse", g.Purse, kit.Coins{Copper: 1})
	equal(t, "the items", append(kit.Labels(g.of(ann).Items), kit.Labels(g.Stash)...), []string{"Ring", "Rope"})
	equal(t, "a fight running", g.Encounter.Running(), false)
}

func TestAWeaponHandedOverTakesItsAttackWithIt(t *testing.T) {
	dagger := kit.Item{Name: "Dagger", Quantity: 2, Attack: &kit.Attack{Damage: expr("d4")}}
	g := newGame(t, ann, bo).do(campaign.StashItems{Items: []kit.Item{dagger}})
	g.do(campaign.HandItem{To: ann, Item: g.Stash[0].ID, Quantity: 1})
	g.do(campaign.HandItem{From: ann, To: bo, Item: g.of(ann).Items[0].ID, Quantity: 1})
	weapons := func(id campaign.MemberID) int { return len(sheet.Derive(rulesfile.Standard(), g.of(id)).Attacks()) }
	equal(t, "the weapons", []int{weapons(ann), weapons(bo)}, []int{1, 2})
	equal(t, "the daggers", []int{g.Stash[0].Quantity, len(g.of(ann).Items), g.of(bo).Items[0].Quantity}, []int{1, 0, 1})
	g.refuses(campaign.HandItem{To: ann, Item: g.Stash[0].ID, Quantity: 2}, "from 1 to 1")
}

func TestThePartysPurseGivesChangeAndNoCredit(t *testing.T) {
	g := newGame(t, ann).do(campaign.SetPurse{Coins: kit.Coins{Gold: 1}}).do(campaign.HandCoins{To: ann, Coins: kit.Coins{Silver: 3}})
	equal(t, "the purses", []kit.Coins{g.Purse, g.of(ann).Coins}, []kit.Coins{{Silver: 7}, {Silver: 3}})
	g.refuses(campaign.HandCoins{To: ann, Coins: kit.Coins{Gold: 1}}, "3 silver short")
}

func TestTheDiceOfCoinsAreRolledWhenTheyAreGivenAndCanWaitForRealOnes(t *testing.T) {
	rolled := []kit.CoinRoll{{Dice: expr("2d6"), Metal: "silver"}}
	g := newGame(t, ann, bo).do(campaign.Share{Spoils: bestiary.Spoils{Coins: kit.Coins{Gold: 2}, CoinDice: rolled}}, 3, 5)
	equal(t, "a share", g.of(ann).Coins, kit.Coins{Gold: 1, Silver: 4})
	for _, m := range []campaign.Move{campaign.StashItems{CoinDice: rolled}, campaign.Share{Spoils: bestiary.Spoils{CoinDice: rolled}}} {
		if err := g.try(m, dice.ByHand{}); err != nil {
			t.Fatal(err)
		}
		equal(t, "the die awaited", g.Pending.Needs, 6)
		g.do(campaign.Resume{Faces: []int{6, 4}})
	}
	equal(t, "the party's purse", g.Purse, kit.Coins{Silver: 10})
	equal(t, "two shares", g.of(bo).Coins, kit.Coins{Gold: 1, Silver: 9})
}
