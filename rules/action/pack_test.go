package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

// packer has two sacks, with a rope in one of them.
func packer(t *testing.T) *seat {
	s := paladin(t).do(action.AddItems{Items: rulesfile.Standard().ReadItems("2 sacks\nRope")})
	return s.do(action.PackItem{Item: s.gear(1).ID, In: s.gear(0).ID})
}

func (s *seat) gear(index int) kit.Item { return s.Character.Items[index] }

func (s *seat) whereabouts() (all []string) {
	for _, item := range s.Character.Items {
		all = append(all, item.GearLine()+" "+s.Character.Whereabouts(item))
	}
	return all
}

func TestAFullContainerStacksWithNoOther(t *testing.T) {
	s := packer(t).do(action.AddItems{Items: rulesfile.Standard().ReadItems("Sack\nRope")})
	equal(t, "the gear", s.whereabouts(), []string{"Sack carried", "Rope in Sack", "Sack x2 carried", "Rope carried"})
	s.do(action.BuyItem{Item: s.gear(1), Quantity: 1})
	equal(t, "the rope bought for the sack", s.whereabouts()[1], "Rope x2 in Sack")
}

func TestSellingAContainerLeavesItsContents(t *testing.T) {
	s := packer(t)
	s.do(action.SellItem{Item: s.gear(0).ID, Quantity: 1})
	equal(t, "the gear", s.whereabouts(), []string{"Sack x0 carried", "Rope carried", "Sack carried"})
}

func TestAContainerThatArrivesUnderATakenIDKeepsItsContents(t *testing.T) {
	s := packer(t)
	s.do(action.AddItems{Items: s.Character.Items.Bundle(s.gear(0), 1)})
	equal(t, "the holders of the two ropes", []kit.ID{s.gear(1).In, s.gear(4).In}, []kit.ID{s.gear(0).ID, s.gear(3).ID})
}

func TestWearingAThingUnpacksIt(t *testing.T) {
	s := packer(t)
	rope := s.gear(1)
	rope.Place = kit.Worn
	equal(t, "the rope", s.do(action.SetRow{Replaces: rope.ID, Row: rope}).whereabouts()[1], "Rope worn")
}

func TestAnAnimalsConditionsRollAndRunOutAndItHealsByTheDay(t *testing.T) {
	d4, err := dice.Parse("d4")
	equal(t, "the error", err, nil)
	mule := bestiary.Animals(nil)[0]
	s := paladin(t).do(action.AddAnimal{Animal: mule}).do(action.AddAnimal{Animal: mule})
	equal(t, "the names", kit.Labels(s.Character.Animals), []string{"Mule", "Mule 2"})
	s.do(action.AffectAnimal{Animal: "mule", Use: kit.Use{Condition: &kit.Condition{Name: "Burning", Damage: d4, Lasts: kit.Duration{Rounds: 1}}}})
	s.do(action.EndRound{}, 3)
	equal(t, "after a round", s.Character.DescribeAnimal(s.Character.Animals[0]), "6 of 9 hit points · armor class 11 · carrying 0 of 250 lb")
	equal(t, "after two days", s.do(action.PassDays{Days: 2}).Character.Animals[0].Left, 8)
	s.do(action.AffectAnimal{Animal: "mule", Use: kit.Use{Damage: d4.PlusNumber(9)}}, 1).logs("Mule took 10 damage and fell")
	s.refuses(action.AnimalAttack{Animal: "mule", Weapon: "kick"}, action.DoesNotApply)
}

func TestTheTenListedAnimalsCanAllBeTakenOn(t *testing.T) {
	s := paladin(t)
	for _, animal := range bestiary.Animals(nil) {
		s.do(action.AddAnimal{Animal: animal})
	}
	equal(t, "the animals", len(s.Character.Animals), 10)
}

func TestPartOfAStackIsMovedAndJoinsItsLike(t *testing.T) {
	s := paladin(t).do(action.AddItems{Items: rulesfile.Standard().ReadItems("Sack\n3 daggers")})
	one := action.PackItem{Item: s.gear(1).ID, In: s.gear(0).ID, Quantity: 1}
	s.do(action.MoveItem{Item: one.In, Place: kit.Stored}).do(one).logs("Put Dagger in Sack").do(one)
	equal(t, "the gear", s.whereabouts(), []string{"Sack stored", "Dagger carried", "Dagger x2 in Sack"})
	s.refuses(action.MoveItem{Item: one.Item, Place: kit.Stored, Quantity: 2}, action.BadValue)
	s.do(action.MoveItem{Item: s.gear(2).ID, Place: kit.Carried, Quantity: 2})
	equal(t, "the gear", s.whereabouts(), []string{"Sack stored", "Dagger x3 carried"})
}
