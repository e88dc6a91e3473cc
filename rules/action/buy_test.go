package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

func (s *seat) casts(caster character.Caster, slots ...int) *seat {
	s.t.Helper()
	return s.do(action.Edits{action.SetCaster{Caster: caster}, action.SetSlots{Counts: slots}})
}

func (s *seat) hasSlots(left ...int) *seat {
	s.t.Helper()
	var got []int
	for _, slots := range s.Character.Momentum.Slots {
		got = append(got, slots.Now)
	}
	equal(s.t, "slots", got, left)
	return s
}

func TestEachPurchaseCostsItsValorAndInCombatItsActionPointsOnce(t *testing.T) {
	wound := []action.Action{action.Damage{Amount: 21}}
	for _, c := range []struct {
		buy           action.Buy
		valor, points int
		before        []action.Action
	}{
		{buy("reroll", 0), 1, 0, []action.Action{action.Save{Save: roll.Dodge, Verdict: roll.Failed}}},
		{buy("enemy-reroll", 0), 2, 0, nil},
		{buy("advantage", 0), 3, 0, nil},
		{buy("spell-slot", 2), 6, 5, []action.Action{action.SetCaster{Caster: character.Wizard}, action.SetSlots{Counts: []int{1, 1}}, action.Cast{Circle: 2}}},
		{buy("spell-power", 3), 9, 5, []action.Action{action.SpendSpirit{Amount: 6}}},
		{buy("vitality", 1), 3, 5, wound},
		{buy("vitality", 3), 3, 5, wound},
		{buy("vitality", 4), 4, 5, wound},
		{buy("health", 3), 15, 5, wound},
		{buy("resource", 2), 4, 5, []action.Action{action.SetResource{Name: "Ki", Most: 2}, action.SpendResource{Amount: 2}}},
		{buy("guard", 0), 3, 3, nil},
		{buy("stabilize", 0), 3, 0, []action.Action{action.Damage{Amount: 28}}},
		{buy("dash", 0), 2, 0, nil},
	} {
		ready := func(scene ruleset.Scene, valor, points int) *seat {
			s := hero(t, valor).do(action.StartScene{Scene: scene}).do(action.SetActionPoints{Points: points})
			for _, a := range c.before {
				s.do(a)
			}
			return s
		}
		ready(ruleset.Combat, 20, 7).do(c.buy).holds(20 - c.valor).hasActionPoints(7 - c.points)
		ready(ruleset.Challenge, c.valor, 7).do(c.buy).holds(0).hasActionPoints(7)
		ready(ruleset.Combat, c.valor-1, 7).refuses(c.buy, action.CannotAfford)
		if c.points > 0 {
			ready(ruleset.Combat, 20, c.points-1).refuses(c.buy, action.CannotAfford)
		}
	}
}

func TestAnAllyCosts2AndIsOnlyForASocialScene(t *testing.T) {
	hero(t, 2).do(social).do(buy("ally", 0)).holds(0)
	hero(t, 2).refuses(buy("ally", 0), action.DoesNotApply)
	hero(t, 2).do(combat).refuses(buy("ally", 0), action.DoesNotApply)
}

func TestAPurchaseThatRestoresNothingOrTooMuchIsRefused(t *testing.T) {
	s := hero(t, 99).do(action.SetResource{Name: "Ki", Most: 5})
	ids := []ruleset.PurchaseID{"vitality", "health", "resource", "spell-power"}
	for _, id := range append(ids, "spell-slot", "stabilize") {
		s.refuses(buy(id, 1), action.DoesNotApply)
	}
	s.hit(20).do(action.SetHitPoints{Points: 16}).do(action.SpendResource{Amount: 2}).do(action.SpendSpirit{Amount: 4})
	for _, id := range ids {
		s.refuses(buy(id, 3), action.DoesNotApply)
		equal(t, "choices of "+string(id), len(action.Choices(s.rs, s.Sheet, id, 10)), 2)
		s.do(buy(id, 2))
	}
	s.hasBody(18, 18).hasHealth(10, 10).hasSpirit(33, 33).do(action.SpendResource{Amount: 5})
}

func TestAPurchaseTakesOnlyAnAmountAndNameThatFitIt(t *testing.T) {
	s := hero(t, 99).hit(5)
	for _, a := range []action.Buy{buy("wings", 0), buy("dash", 2), buy("vitality", -1), {Purchase: "vitality", Resource: "Ki"}} {
		s.refuses(a, action.BadValue)
	}
	s.do(dodge).refuses(buy("dash", 0), action.QuestionOpen)
}

func TestTheLastBlockOfSpellPowerMayBeHalfUsed(t *testing.T) {
	hero(t, 9).do(action.SpendSpirit{Amount: 5}).do(buy("spell-power", 1)).hasSpirit(30, 33).do(buy("spell-power", 2)).hasSpirit(33, 33).holds(0)
}

func TestCastingRaisesAThresholdAndSpellPowerLowersItBy2(t *testing.T) {
	s := hero(t, 9).casts(character.Threshold).do(action.SetThreshold{Rested: 4}).do(action.Cast{Circle: 3}).tells("Threshold 4 → 7").
		do(buy("spell-power", 1)).tells("Threshold 7 → 5").do(buy("spell-power", 1)).tells("Threshold 5 → 4").hasSpirit(33, 33)
	s.refuses(buy("spell-power", 1), action.DoesNotApply)
}

func TestAWizardSpendsAndRegainsASlotOfAnyCircle(t *testing.T) {
	s := hero(t, 9).casts(character.Wizard, 2, 0, 1).do(action.Cast{Circle: 1}).do(action.Cast{Circle: 3}).hasSlots(1, 0, 0)
	s.refuses(action.Cast{Circle: 3}, action.CannotAfford)
	for _, circle := range []int{2, 4} {
		s.refuses(action.Cast{Circle: circle}, action.DoesNotApply)
		s.refuses(buy("spell-slot", circle), action.DoesNotApply)
	}
	s.do(buy("spell-slot", 1)).hasSlots(2, 0, 0).holds(6).casts(character.Wizard, 2, 1, 3).hasSlots(2, 1, 2)
}

func TestAConduitRegainsOnlyItsHighestCircle(t *testing.T) {
	s := hero(t, 9).casts(character.Conduit, 1, 1, 0).do(action.Cast{Circle: 1}).do(action.Cast{Circle: 2})
	s.refuses(buy("spell-slot", 1), action.DoesNotApply)
	s.do(buy("spell-slot", 0)).hasSlots(0, 1).holds(3)
}

func TestEachCasterBuysOnlyItsOwnKindOfMagic(t *testing.T) {
	spent := func(caster character.Caster) *seat {
		return hero(t, 9).casts(character.Wizard, 2).do(action.Cast{Circle: 1}).do(action.SpendSpirit{Amount: 2}).casts(caster, 2)
	}
	for _, caster := range []character.Caster{character.Wizard, character.Conduit, character.NoCaster} {
		spent(caster).refuses(buy("spell-power", 1), action.DoesNotApply)
	}
	for _, caster := range []character.Caster{character.Mana, character.Threshold, character.NoCaster} {
		spent(caster).refuses(buy("spell-slot", 1), action.DoesNotApply)
	}
	for _, caster := range []character.Caster{character.Mana, character.NoCaster} {
		spent(caster).refuses(action.Cast{Circle: 1}, action.DoesNotApply)
	}
}

func TestOneOfSeveralResourcesMustBeNamed(t *testing.T) {
	s := hero(t, 9).do(action.Edits{action.SetResource{Name: "Ki", Most: 2}, action.SetResource{Name: "Battle Dice", Most: 3}})
	s.refuses(action.SpendResource{Amount: 1}, action.BadValue)
	s.refuses(action.SpendResource{Name: "Ki", Amount: 3}, action.CannotAfford)
	s.do(action.SpendResource{Name: "battle dice", Amount: 2}).do(action.Buy{Purchase: "resource", Resource: "Battle Dice"}).
		tells("Battle Dice 1 → 2").do(action.SetResource{Name: "Ki"}).do(action.SpendResource{Amount: 2}).tells("Battle Dice 2 → 0")
}

func TestAGuardLastsUntilTheRoundEnds(t *testing.T) {
	s := hero(t, 9).do(action.SetRoundPoints{Points: 9}).do(combat).do(buy("guard", 0)).hit(1)
	s.refuses(buy("guard", 0), action.DoesNotApply)
	s.do(action.EndRound{}).tells("The guard drops").do(buy("guard", 0))
}

func TestStabilizingEndsDeathSavesAt1Health(t *testing.T) {
	hero(t, 3).hit(28).hit(1).do(buy("stabilize", 0)).is(sheet.OK).hasHealth(1, 10).hasDeathSaves(0, 0).offers("earn")
}
