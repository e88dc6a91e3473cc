package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
)

var longsword = action.SetRow{Row: kit.Attack{Name: "Sword", Bonus: 2, Damage: diceOf("d8+1")}}

func TestTheDiceAreTheD20sTheBonusTheDamageAndTheExtra(t *testing.T) {
	said := action.Circumstances{Edge: kit.WithAdvantage, Bonus: diceOf("d4"), Extra: diceOf("2d6")}
	s := paladin(t).do(longsword).do(action.Attack{Weapon: "sword", Circumstances: said}, 5, 15, 3, 8, 2, 6).logs("Sword: 20 to hit, 17 damage")
	s.do(action.Attack{Weapon: "sword"}, 5, 1).logs("Sword: 7 to hit, 2 damage")
}

func TestDisadvantageAndDiceThatSubtractChangeASave(t *testing.T) {
	said := action.Circumstances{Edge: kit.WithDisadvantage, Bonus: diceOf("-d4")}
	npc(t).do(action.Save{Save: roll.Dodge, Circumstances: said}, 19, 12, 2).logs("Dodge save failed").
		do(action.Save{Save: roll.Dodge, Circumstances: said}, 19, 12, 1).logs("Dodge save passed")
}

func TestATotalHasItsModifiersInIt(t *testing.T) {
	s := paladin(t).do(longsword).do(action.Attack{Weapon: "sword", ArmorClass: 25}).awaits(20).do(action.Total{Sum: 25}).awaits(8)
	if _, err := action.Apply(s.Rules, s.Character, action.Total{Sum: 10}, dice.ByHand{}); err == nil {
		t.Error("d8+1 came to 10")
	}
	s.do(action.Total{Sum: 9}).logs("Sword hit for 9").asks("")
}

func TestATotalHasNoNaturalUnlessThePlayerSaysSo(t *testing.T) {
	hard := action.Save{Save: roll.Dodge, Target: 30}
	hero(t, 1).do(hard).do(action.Total{Sum: 20}).logs("Dodge save failed").holds(1).
		do(hard).do(action.Total{Sum: 20, Natural: 20}).logs("Dodge save passed").holds(2)
}

func TestATotalCannotStandForHalfARoll(t *testing.T) {
	s := paladin(t).do(action.Roll{Expression: diceOf("2d6")}).do(action.Face{Face: 3})
	s.refuses(action.Total{Sum: 7}, action.NotAsked)
	s.do(action.Face{Face: 4}).logs("Rolled 7")
}

func TestAUseOnAnotherIsPaidForAndLeavesItsUserAsTheyWere(t *testing.T) {
	touch := kit.Power{Name: "Touch", Cost: kit.Cost{Spirit: 3}, Use: kit.Use{Heal: diceOf("d6"), Condition: &kit.Condition{Name: "Calm"}}}
	s := paladin(t).hit(9).do(action.SetRow{Row: touch}).do(action.UsePower{Power: "touch", Targets: character.Another()}, 5)
	s.logs("Calm is for another").hasBody(9, 18).hasSpirit(30, 33)
	equal(t, "the user's conditions", len(s.Character.Conditions), 0)
}

func warded(effects ...kit.Effect) action.Action {
	return action.SetRow{Row: kit.Condition{Name: "Warded", Effects: effects}}
}

func TestDamageHasTheKindsOfItsDice(t *testing.T) {
	ward := warded(kit.Effect{On: kit.Resists, Kind: "Fire"}, kit.Effect{On: kit.Immune, Kind: "poison"}, kit.Effect{On: kit.Weak, Kind: "cold"})
	for typed, taken := range map[string]int{
		"2d6 fire": 3, "2d6+2 fire": 4, "2d6 fire + 2": 4, "d6 + d6 fire": 5, "2d6 poison": 0, "2d6 cold": 14, "d6 cold + d6 fire": 8, "2d6 acid": 7,
	} {
		t.Run(typed, func(t *testing.T) {
			paladin(t).do(ward).do(action.RollPoints{For: action.ForDamage, Dice: diceOf(typed)}, 3, 4).hasBody(18-taken, 18)
		})
	}
}

func TestThinBloodAndDeathMagicAreKindsOfDamage(t *testing.T) {
	paladin(t, "thin-blood").do(action.RollPoints{For: action.ForDamage, Dice: diceOf("d6 cutting")}, 3).hasBody(14, 18)
	paladin(t).do(action.RollPoints{For: action.ForDamage, Dice: diceOf("d6 + d6 Death Magic")}, 3, 4).hasBody(11, 14)
	paladin(t, "thin-blood").do(warded(kit.Effect{On: kit.Immune, Kind: "cutting"})).do(action.Damage{Amount: 5, Wound: action.Cutting}).hasBody(18, 18)
}

func venom(lasts kit.Duration) kit.Use {
	return kit.Use{Save: kit.HealthSave, Condition: &kit.Condition{Name: "Poisoned", Lasts: lasts}}
}

func TestAHitCarriesAConditionThatASaveTurnsAside(t *testing.T) {
	bite := action.Attacked{Roll: roll.Test{Title: "Adder", Damage: diceOf("d4"), Carries: venom(kit.Duration{Rounds: 3})}}
	equal(t, "conditions after a miss", len(npc(t).do(bite, 2).Character.Conditions), 0)
	equal(t, "conditions after a save", len(npc(t).do(bite, 15, 2, 11).Character.Conditions), 0)
	equal(t, "conditions after a failure", len(npc(t).do(bite, 15, 2, 10).Character.Conditions), 1)
}

func TestAConditionPutOnAgainKeepsTheLongerDuration(t *testing.T) {
	shortestFirst := []kit.Duration{{Rounds: 2}, {Rounds: 9}, {Until: kit.UntilScene}, {Until: kit.UntilRest}, {Days: 2}, {}}
	for i, first := range shortestFirst {
		for j, second := range shortestFirst {
			s := npc(t)
			for _, lasts := range []kit.Duration{first, second} {
				s.do(action.Affected{By: "Adder", Using: character.Using{Name: "Venom", Use: venom(lasts)}}, 2)
			}
			equal(t, "the duration", s.Character.Conditions[0].Lasts, shortestFirst[max(i, j)])
		}
	}
}

func TestMomentumIsAskedBeforeHarmLands(t *testing.T) {
	blast := action.Affected{By: "Odo", Using: character.Using{Name: "Blast", Dealt: 9, Use: kit.Use{Damage: diceOf("3d6"), Save: kit.DodgeSave, Half: true}}}
	hero(t, 1).do(blast, 2).asks(action.AskFailedSave, "buy", "accept").hasBody(18, 18).do(buy("reroll", 0), 15).hasBody(14, 18).holds(0)
	hero(t, 2).do(blast, 2).do(buy("reroll", 0), 3).asks("").hasBody(9, 18)
	hero(t, 0).do(blast, 2).asks("").hasBody(9, 18)
}

func TestAHigherSlotPaysForALowerSpell(t *testing.T) {
	cast := action.UsePower{Power: "spark"}
	s := hero(t, 1).do(action.SetCaster{Caster: character.Wizard}).do(action.SetSlots{Counts: []int{1, 0, 1}}).
		do(action.SetRow{Row: kit.Power{Name: "Spark", Cost: kit.Cost{Circle: 1}}}).do(cast)
	equal(t, "the third circle while the first pays", s.Character.Momentum.Slots[2].Now, 1)
	equal(t, "the third circle afterwards", s.do(cast).Character.Momentum.Slots[2].Now, 0)
	s.refuses(cast, action.CannotAfford)
}

func TestActionPointsArePaidOnlyInCombat(t *testing.T) {
	cast, strike := action.UsePower{Power: "spark"}, action.Attack{Weapon: "maul"}
	s := hero(t, 1).do(action.SetRow{Row: kit.Power{Name: "Spark", Cost: kit.Cost{ActionPoints: 2}}}).
		do(action.SetRow{Row: kit.Attack{Name: "Maul", Damage: diceOf("d6"), ActionPoints: 3}}).do(cast).do(strike, 9, 4)
	s.do(combat).do(action.SetActionPoints{Points: 6}).do(cast).hasActionPoints(4).do(strike, 9, 4).hasActionPoints(1)
	s.refuses(cast, action.CannotAfford)
	s.refuses(strike, action.CannotAfford)
}

func TestASceneEndsUnderAnyValorAndEarnsOnlyIfItWasBegun(t *testing.T) {
	raging := action.SetRow{Row: kit.Condition{Name: "Raging", Lasts: kit.Duration{Until: kit.UntilScene}}}
	for _, s := range []*seat{paladin(t), npc(t), hero(t, 1)} {
		valor := s.Character.Valor.Points
		s.do(raging).do(action.EndScene{})
		equal(t, "conditions", len(s.Character.Conditions), 0)
		equal(t, "Valor", s.Character.Valor.Points, valor)
	}
}
