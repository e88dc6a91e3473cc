package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/sheet"
)

func TestSurvivalIsOnOfferFrom0DownWhilePlayGoesOn(t *testing.T) {
	s := paladin(t).hit(17)
	s.refuses(action.Survive{}, action.DoesNotApply)
	s.hit(1).asks("").do(action.EndRound{}).hit(10).do(action.Survive{}, 7, 20).hasBody(7, 18).hasValor(3, 4).is(sheet.OK)
}

func TestHitPointsBecomeTheSurvivalRollHoweverGreatTheDamage(t *testing.T) {
	paladin(t).hit(9999).do(action.Survive{}, 12, 12).hasBody(12, 18).logs("Health save passed").asks("").hasInjuries()
}

func TestTheSurvivalDieStepsDownUntilALevelIsGained(t *testing.T) {
	s := paladin(t)
	for _, sides := range []int{12, 10, 8, 6, 4, 4} {
		s.hit(50).do(action.Survive{}).awaits(sides).do(action.Face{Face: 1}, 20).
			do(action.PassDays{Days: 7, Pace: action.BedRest})
	}
	equal(t, "after a lesser class's level", s.do(action.LevelUp{Class: "thief"}).SurvivalDie, 4)
	equal(t, "after a level", s.do(action.LevelUp{}, 1).SurvivalDie, 12)
}

func TestTheSaveIsAtMinusTheValorMissingAfterPaying(t *testing.T) {
	for valor, needs := range map[int]int{4: 12, 3: 13, 1: 15} {
		down := func() *seat { return paladin(t).do(action.SetValor{Points: valor}).hit(18) }
		down().do(action.Survive{}, 5, needs).logs("Health save passed")
		down().do(action.Survive{}, 5, needs-1).logs("Health save failed")
	}
}

func TestALeftHandedLevel1CharacterSavesAtMinus1(t *testing.T) {
	d := pregen.Paladin()
	d.Hand = character.Left
	s := sit(t, d, "").hit(10).do(action.Survive{}, 5, 11).hasValor(0, 1)
	equal(t, "working", action.Ask(s.rs, s.Sheet).Text, "d20 [11] − 1 (missing Valor) = 10 against 11.")
	s.refuses(action.Spend{}, action.CannotAfford)
	s.do(action.Accept{}, 8).hasInjuries("Lose Left Hand").is(sheet.OK)
}

func TestAFurtherPointPassesTheSaveAndSparesTheMaiming(t *testing.T) {
	paladin(t).hit(18).do(action.Survive{}, 5, 1).asks(action.AskFailedSave, "spend", "accept").
		do(action.Spend{}).hasValor(2, 4).asks("").hasInjuries()
}

func TestExcessLastsUntilTheDangerIsOverAndIsNeverHealedBack(t *testing.T) {
	for _, end := range []action.Action{action.EndDanger{}, action.PassDays{Days: 1}} {
		s := sit(t, pregen.Paladin(), "").hit(10).do(action.Survive{}, 12, 20).do(action.EndRound{}).hasBody(12, 10).
			hit(1).do(action.Heal{Amount: 5}).hasBody(11, 10)
		equal(t, "condition", s.Condition(), "In danger")
		equal(t, "afterward", s.do(end).hasBody(10, 10).Condition(), "Unhurt")
	}
}

func TestAMaximumLoweredInDangerCutsHitPointsOnlyWhenItEnds(t *testing.T) {
	sit(t, pregen.Paladin(), "").hit(10).do(action.Survive{}, 9, 1).do(action.Accept{}, 3, 4).hasBody(9, 6).
		do(action.EndDanger{}).hasBody(6, 6)
}

func TestHoweverManyTensComeUpOnePointComesBackAndTheDieStillStepsDown(t *testing.T) {
	for _, faces := range [][]int{{10, 1, 1}, {10, 10, 1, 1, 10, 1, 1}, {8, 10, 1, 1}} {
		s := paladin(t).maim(8).do(action.SetValor{Points: 2}).hit(18).do(action.Survive{}, 5, 1).hasValor(1, 4).
			do(action.Accept{}, faces...).hasValor(2, 4).asks("")
		equal(t, "next die", s.SurvivalDie, 10)
	}
}

func TestOtherResultsAndTheGMsOwnRollRefundNothing(t *testing.T) {
	paladin(t).hit(18).do(action.Survive{}, 5, 1).do(action.Accept{}, 1).hasValor(3, 4).maim(10, 1, 1).hasValor(3, 4)
}

func TestTheFallenAreOfferedSurvivalAndTheDeadARevival(t *testing.T) {
	for want, s := range map[string]*seat{
		"":                       paladin(t).hit(17),
		"Incapacitated: survive": paladin(t).hit(18),
		"Disabled: survive":      construct(t, character.Living).hit(30),
		"Incapacitated":          npc(t).hit(18),
		"Dead: revive":           npc(t).hit(29),
	} {
		offer := action.Offer(s.rs, s.Sheet)
		for _, answer := range offer.Answers {
			offer.Title += ": " + answer.Word
			s.do(answer.Action)
		}
		equal(t, "offer", offer.Title, want)
	}
}
