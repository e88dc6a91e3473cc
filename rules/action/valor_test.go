package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

func TestAClassAbilityCostsOneValorAndRisksNoMaiming(t *testing.T) {
	paladin(t).do(action.UseAbility{Name: "Backstab"}).logs("Used Backstab").hasValor(3, 4).asks("")
}

func TestNothingIsBoughtWithoutValor(t *testing.T) {
	spent, outsider := paladin(t).do(action.SetValor{Points: 0}).hit(18), npc(t).hit(18)
	for _, a := range []action.Action{action.UseAbility{Name: "Leap"}, action.PassSave{Save: roll.Dodge}, action.Survive{}} {
		spent.refuses(a, action.CannotAfford)
		outsider.refuses(a, action.DoesNotApply)
	}
}

func TestOnlyAFoeWithMoreHitDiceThanLevelsRegainsValor(t *testing.T) {
	paladin(t).do(action.SetValor{Points: 1}).do(action.Slay{HitDice: 3}).hasValor(1, 4).
		do(action.Slay{HitDice: 4}).hasValor(2, 4).do(action.Slay{HitDice: 40}).hasValor(3, 4)
}

func TestEachGainIsOnePointStopsAtTheMaximumAndPassesAnNPCBy(t *testing.T) {
	for _, gain := range []action.Action{action.WitnessDeath{}, action.Slay{HitDice: 9}, action.PassDays{Days: 7, Pace: action.Peace}} {
		paladin(t).do(action.SetValor{Points: 2}).do(gain).hasValor(3, 4).do(gain).do(gain).hasValor(4, 4)
		npc(t).do(gain).hasValor(0, 0)
	}
}

func TestTheRightHandBonusOutlastsTheHandUnlessSwitched(t *testing.T) {
	const switched = "bonus_lost_with_hand = true"
	paladin(t).maim(9).hasValor(4, 4)
	sit(t, level3(), switched).maim(8).hasValor(4, 4).maim(9).hasValor(3, 3).
		do(action.Cure{Injury: "lose-right-hand", By: ruleset.Wish}).hasValor(3, 4)
	left := level3()
	left.Hand = character.Left
	sit(t, left, switched).maim(9).hasValor(3, 3)
}
