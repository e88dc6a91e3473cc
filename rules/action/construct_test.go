package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
)

func TestEachFull10InARoundTakesAStructuralPoint(t *testing.T) {
	construct(t, character.Living).hit(9).hasBody(3, 3).hit(1).hasBody(2, 3).hit(19).hasBody(1, 3).hit(1).hasBody(0, 3)
}

func TestOddDamageIsForgottenWhenTheRoundEnds(t *testing.T) {
	for _, end := range []action.Action{action.EndRound{}, action.EndDanger{}, action.PassDays{Days: 1}} {
		construct(t, character.Living).hit(9).do(end).hit(9).hasBody(3, 3)
	}
}

func TestAConstructIsDisabledAt0AndDestroyedAtMinus1(t *testing.T) {
	construct(t, character.Awakened).hit(39).is(sheet.Disabled).asks("").
		hit(1).asks(action.AskMortalWound, "survive", "accept").do(action.Accept{}).is(sheet.Destroyed)
}

func TestDeathMagicIsOrdinaryDamageToAConstruct(t *testing.T) {
	construct(t, character.Living).do(action.Damage{Amount: 12, Wound: action.DeathMagic}).hasBody(2, 3)
}

func TestAConstructNeedsRepairButALivingOneRegainsSpirit(t *testing.T) {
	s := construct(t, character.Living).hit(20).do(action.SpendSpirit{Amount: 10})
	s.refuses(action.Heal{Amount: 1}, action.DoesNotApply)
	s.do(action.PassDays{Days: 2}).hasBody(1, 3).hasSpirit(29, 33).do(action.Repair{Amount: 5}).hasBody(3, 3)
	paladin(t).hit(1).refuses(action.Repair{Amount: 1}, action.DoesNotApply)
}

func TestAConstructSurvivesWithOnePointAndNoSurvivalDie(t *testing.T) {
	construct(t, character.Awakened).hit(90).do(action.Survive{}).hasBody(1, 3).hasValor(2, 3).awaits(20).
		do(action.Face{Face: 11}).do(action.Accept{}, 3, 4).hasBody(1, 1).hasInjuries("Internal Injury")
}

func TestAConstructGainsAPointOnlyWhenItsLevelRises(t *testing.T) {
	construct(t, character.Living).do(action.LevelUp{Class: "thief"}).hasBody(3, 3).do(action.LevelUp{}).hasBody(4, 4)
}

func TestASoulBringsEachLevelsSpiritPointsAtTheFaithItHad(t *testing.T) {
	s := construct(t, character.Awakened).do(action.SetAttribute{Attribute: kit.Faith, Score: 16}).
		do(action.LevelUp{}).do(action.SetAttribute{Attribute: kit.Faith, Score: 25}).
		do(action.PassDays{Days: 1}).hasSpirit(0, 0)
	for _, a := range []action.Action{action.SpendSpirit{Amount: 1}, action.RecoverSpirit{Amount: 1}, action.SetSpirit{}} {
		s.refuses(a, action.DoesNotApply)
	}
	s.do(action.Ensoul{}).hasSpirit(40, 40).refuses(action.Ensoul{}, action.DoesNotApply)
	equal(t, "race", s.Race, "Living Construct")
}
