package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/sheet"
)

func TestACharacterIsDownFrom0AndDeadAtMinus11(t *testing.T) {
	for left, status := range map[int]sheet.Status{1: sheet.OK, 0: sheet.Incapacitated, -10: sheet.Incapacitated, -11: sheet.Dead} {
		npc(t).hit(18-left).hasBody(left, 18).is(status).asks("")
	}
}

func TestAKillingBlowWaitsOnlyIfValorIsLeft(t *testing.T) {
	paladin(t).hit(28).asks("").hit(1).asks(action.AskMortalWound, "survive", "accept").is(sheet.Incapacitated).
		do(action.Accept{}).is(sheet.Dead).hasValor(4, 4).asks("")
	paladin(t).do(action.SetValor{Points: 0}).hit(29).is(sheet.Dead).asks("")
}

func TestHealingRaisesTheFallenAndStopsAtTheMaximum(t *testing.T) {
	paladin(t).hit(20).do(action.Heal{Amount: 3}).hasBody(1, 18).is(sheet.OK).
		do(action.Heal{Amount: 99}).hasBody(18, 18).logs("Healed 17 hit points")
}

func TestThinBloodAddsOneToCuttingAndImpalingWoundsOnly(t *testing.T) {
	for wound, left := range map[action.Wound]int{"": 15, action.Cutting: 14, action.Impaling: 14} {
		paladin(t, "thin-blood").do(action.Damage{Amount: 3, Wound: wound}).hasBody(left, 18)
		paladin(t).do(action.Damage{Amount: 3, Wound: wound}).hasBody(15, 18)
	}
}

func TestDeathMagicIsOffTheMaximumUntilTheNextLevel(t *testing.T) {
	paladin(t).hit(2).do(action.Damage{Amount: 5, Wound: action.DeathMagic}).hasBody(11, 13).
		do(action.PassDays{Days: 30, Pace: action.BedRest}).hasBody(13, 13).
		do(action.LevelUp{Class: "thief"}).hasBody(13+7, 13+7).
		do(action.LevelUp{}, 3).hasBody(18+7+3, 18+7+3)
}

func TestDeathMagicLeavesAMaximumOf1(t *testing.T) {
	paladin(t).do(action.Damage{Amount: 20, Wound: action.DeathMagic}).hasBody(-2, 1).
		do(action.Heal{Amount: 9}).hasBody(1, 1).do(action.LevelUp{}, 3).hasBody(21, 21)
}

func TestDeathMagicBeyondTheMaximumComesBackToo(t *testing.T) {
	drain := action.Damage{Amount: 25, Wound: action.DeathMagic}
	paladin(t).do(drain).hasBody(-7, 1).do(action.LevelUp{}, 3).hasBody(21, 21)
	paladin(t).do(drain).do(action.LevelUp{Class: "thief"}).hasBody(0, 1)
}

func TestTheGMBringsBackTheDeadWithOnePoint(t *testing.T) {
	npc(t).hit(99).do(action.Revive{}).hasBody(1, 18).is(sheet.OK).refuses(action.Revive{}, action.DoesNotApply)
}
