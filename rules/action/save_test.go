package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

var (
	dodge  = action.Save{Save: roll.Dodge}
	health = action.Save{Save: roll.Health}
	aura   = action.Save{Save: roll.Aura}
)

func TestASavePassesAtItsTargetAndNaturalsDecideRegardless(t *testing.T) {
	for _, save := range []action.Save{dodge, health, aura} {
		name := save.Save.Name() + " save "
		npc(t).do(save, 11).logs(name+"passed").do(save, 10).logs(name+"failed").
			do(action.SetSaveTarget{Save: save.Save, Target: 40}).do(save, 19).logs(name+"failed").do(save, 20).logs(name+"passed").
			do(action.SetSaveTarget{Save: save.Save, Target: 1}).do(save, 2).logs(name+"passed").do(save, 1).logs(name + "failed")
	}
}

func TestATableThatSavesAnotherWayEntersTheVerdict(t *testing.T) {
	paladin(t).do(action.Save{Save: roll.Dodge, Verdict: roll.Passed}).logs("Dodge save passed").asks("").
		do(action.Save{Save: roll.Dodge, Verdict: roll.Failed}).asks(action.AskFailedSave, "spend", "accept")
	paladin(t).do(health).asks(action.AskRoll, "passed", "failed").
		do(action.Tell{Verdict: roll.Passed}).logs("Health save passed").asks("")
}

func TestValorPassesDodgeOrHealthBeforeRollingOrAfterFailing(t *testing.T) {
	for _, save := range []action.Save{dodge, health} {
		passed := save.Save.Name() + " save passed on Valor"
		paladin(t).do(action.PassSave{Save: save.Save}).logs(passed).hasValor(3, 4).
			do(save, 1).do(action.Spend{}).logs(passed).hasValor(2, 4).asks("").hasInjuries()
	}
	paladin(t).refuses(action.PassSave{Save: roll.Aura}, action.DoesNotApply)
}

func TestValorRerollsAnAuraSaveOnceAndTheSecondResultStands(t *testing.T) {
	paladin(t).do(aura, 2).do(action.Spend{}, 15).logs("Aura save passed").hasValor(3, 4)
	paladin(t, "good-luck").do(aura, 10).do(action.Spend{}, 2).logs("Aura save failed").hasValor(3, 4).asks("")
}

func TestAnOrdinaryFailureCostsNothingAndRisksNoMaiming(t *testing.T) {
	paladin(t).do(health, 3).do(action.Accept{}).asks("").hasValor(4, 4).hasInjuries()
}

func TestAFailureWaitsOnlyIfSomethingCanBeDone(t *testing.T) {
	paladin(t).do(action.SetValor{Points: 0}).do(dodge, 3).asks("")
	paladin(t, "good-luck").do(action.SetValor{Points: 0}).do(dodge, 3).
		asks(action.AskFailedSave, "spend", "retake", "accept").refuses(action.Spend{}, action.CannotAfford)
}

func TestGoodLuckAndFearlessRetakeAFailureOnceADay(t *testing.T) {
	for _, trait := range []ruleset.TraitID{"good-luck", "fearless"} {
		retake := action.Retake{Trait: trait}
		s := paladin(t, trait).do(aura, 3).do(retake, 4).asks(action.AskFailedSave, "spend", "accept")
		s.refuses(retake, action.CannotAfford)
		s.do(action.Accept{}).do(action.PassDays{Days: 1}).do(dodge, 3).do(retake, 11).logs("Dodge save passed").hasValor(4, 4)
	}
}

func TestOnlyGoodLuckRetakesTheSaveAfterSurviving(t *testing.T) {
	s := paladin(t, "fearless", "good-luck").hit(18).do(action.Survive{}, 5, 2)
	s.refuses(action.Retake{Trait: "fearless"}, action.DoesNotApply)
	s.do(action.Retake{Trait: "good-luck"}, 11).logs("Health save failed").do(action.Accept{}, 2).hasInjuries("Sprain")
}
