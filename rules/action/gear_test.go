package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
)

func TestAWeaponIsRenamedInPlaceButNotAfterAnother(t *testing.T) {
	d6 := rolling(t, "d6").Expression
	axe, bow := character.Weapon{Name: "Axe", Damage: d6}, character.Weapon{Name: "Bow", Damage: d6}
	s := paladin(t).arm(false).do(action.SetWeapon{Weapon: axe})
	for _, a := range []action.SetWeapon{
		{Replaces: "Sword", Weapon: axe}, {Replaces: "Mace", Weapon: bow},
		{Weapon: character.Weapon{Name: "Fist"}}, {Weapon: character.Weapon{Name: " ", Damage: d6}},
	} {
		s.refuses(a, action.BadValue)
	}
	equal(t, "renamed", s.do(action.SetWeapon{Replaces: "sword", Weapon: bow}).Character.Weapons, []character.Weapon{bow, axe})
	equal(t, "one removed", s.do(action.RemoveWeapon{Name: "bow"}).Character.Weapons, []character.Weapon{axe})
}

func TestOnlyCoinsCanBeOwed(t *testing.T) {
	s := paladin(t).do(action.Edits{action.SetTally{Tally: action.Gold, Value: -4}, action.SetTally{Tally: action.Silver, Value: 7}})
	equal(t, "coins", s.Coins(), "4 gold in debt, 7 silver")
	for _, tally := range []action.Tally{action.Weight, action.Experience, action.Armor, "luck"} {
		s.refuses(action.SetTally{Tally: tally, Value: -1}, action.BadValue)
	}
}

func TestEatingDisorderAddsToAWeightThatWasEntered(t *testing.T) {
	s := paladin(t, "eating-disorder").do(action.SetTally{Tally: action.Weight, Value: 180}).do(action.LevelUp{}, 5, 1, 2, 3, 4)
	equal(t, "weight", s.Weight(), "190 lb")
}
