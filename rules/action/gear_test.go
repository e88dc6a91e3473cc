package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
)

func TestAWeaponIsRenamedInPlaceButNotAfterAnother(t *testing.T) {
	d6 := rolling(t, "d6").Expression
	axe, bow := kit.Attack{Name: "Axe", Damage: d6}, kit.Attack{Name: "Bow", Damage: d6}
	s := paladin(t).arm(false).do(action.SetRow{Row: axe})
	for _, a := range []action.SetRow{
		{Replaces: "sword", Row: axe}, {Row: axe},
		{Row: kit.Attack{Name: "Fist"}}, {Row: kit.Attack{Name: " ", Damage: d6}},
	} {
		s.refuses(a, action.BadValue)
	}
	s.refuses(action.SetRow{Replaces: "mace", Row: bow}, action.BadValue)
	equal(t, "renamed", kit.Labels(s.do(action.SetRow{Replaces: "sword", Row: bow}).Attacks()), []string{"Bow", "Axe"})
	equal(t, "one removed", kit.Labels(s.do(action.RemoveRow{Pin: character.Pin{Kind: character.WeaponRow, ID: "sword"}}).Attacks()), []string{"Axe"})
}

func TestOnlyCoinsCanBeOwed(t *testing.T) {
	s := paladin(t).do(action.Edits{action.SetTally{Tally: action.Gold, Value: -4}, action.SetTally{Tally: action.Silver, Value: 7}})
	equal(t, "coins", s.Coins(), "7 silver; 4 gold in debt")
	for _, tally := range []action.Tally{action.Weight, action.Experience, action.Armor, "luck"} {
		s.refuses(action.SetTally{Tally: tally, Value: -1}, action.BadValue)
	}
}

func TestEatingDisorderAddsToAWeightThatWasEntered(t *testing.T) {
	s := paladin(t, "eating-disorder").do(action.SetTally{Tally: action.Weight, Value: 180}).do(action.LevelUp{}, 5, 1, 2, 3, 4)
	equal(t, "weight", s.Weight(), "190 lb")
}
