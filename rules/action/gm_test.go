package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/tally"
)

func adjust(on kit.Stat, amount int) action.Adjust {
	return action.Adjust{Adjustment: character.Adjustment{On: on, Amount: amount, Label: "A ring"}}
}

func TestAGrantedTraitActsAtOnceAndUntilItIsRemoved(t *testing.T) {
	s := paladin(t, "poor-health").hasBody(15, 15).do(action.GrantTrait{Trait: "clumsy"}).scores("dex", 8).
		do(action.GrantTrait{Trait: "strong-mind", Option: "empathy"})
	equal(t, "empathy", s.Empathy.Total(), 15)
	s.refuses(action.GrantTrait{Trait: "clumsy"}, action.DoesNotApply)
	s.refuses(action.GrantTrait{Trait: "hulk", Option: "empathy"}, action.BadValue)
	s.do(action.RemoveTrait{Trait: "clumsy"}).scores("dex", 12).do(action.RemoveTrait{Trait: "poor-health"}).hasBody(15, 18)
	s.refuses(action.RemoveTrait{Trait: "clumsy"}, action.DoesNotApply)
}

func TestAGrantedTraitSkipsWhatHappensOnlyAtCreation(t *testing.T) {
	s := paladin(t).do(action.GrantTrait{Trait: "hulk"}).scores("str", 12).tells("only at creation").do(action.GrantTrait{Trait: "broke"}).asks("")
	equal(t, "coins", s.Character.Coins, kit.Coins{})
}

func TestTheGMInflictsAndRemovesAnInjuryWithoutTheTableOrACure(t *testing.T) {
	eye := action.Inflict{Injury: "lost-an-eye"}
	s := paladin(t).do(eye).do(eye).hasInjuries("Blind")
	s.refuses(eye, action.DoesNotApply)
	s.refuses(action.Inflict{Injury: "fortune-smiles"}, action.BadValue)
	s.do(action.RemoveInjury{Injury: "lost-an-eye"}).attacksAt(-2).
		do(action.Inflict{Injury: "internal-injury"}, 3).hasBody(15, 15).do(action.RemoveInjury{Injury: "internal-injury"}).hasBody(15, 18).
		do(action.Inflict{Injury: "concussion"}).asks(action.AskChoice, "int", "wis").do(action.Choose{Attribute: "wis"}).scores("wis", 11)
	s.refuses(action.RemoveInjury{Injury: "concussion", From: "int"}, action.DoesNotApply)
}

func TestAnAdjustmentShowsAmongTheParts(t *testing.T) {
	s := paladin(t, "tough-skin").do(action.SetTally{Tally: action.Armor, Value: 14}).do(adjust(kit.ArmorClass, 1))
	equal(t, "armor class", s.ArmorClass, tally.Of("Unarmored", 10).Plus("Armor", 4).Plus("Tough Skin", 2).Plus("A ring", 1))
	equal(t, "without it", s.do(action.Unadjust{}).ArmorClass.Total(), 16)
	s.refuses(action.Unadjust{}, action.DoesNotApply)
	for _, a := range []action.Adjust{adjust("str", 0), adjust("luck", 1), {Adjustment: character.Adjustment{On: "str", Amount: 1}}} {
		s.refuses(a, action.BadValue)
	}
	hero(t, 1).refuses(adjust(kit.MaxValor, 1), action.DoesNotApply)
}

func TestAnAdjustmentKeepsEveryNumberInItsBounds(t *testing.T) {
	s := paladin(t).do(adjust("str", 99)).scores("str", 25).do(adjust("dex", -99)).scores("dex", 1).
		do(adjust(kit.MaxHitPoints, -99)).hasBody(1, 1).do(adjust(kit.MaxSpiritPoints, -99)).hasSpirit(0, 0).
		do(adjust(kit.MaxValor, -99)).hasValor(0, 0).do(adjust(kit.Resistance, -99))
	equal(t, "resistance", s.Resistance.Total(), 10)
}
