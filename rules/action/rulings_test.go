package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

func expression(t *testing.T, text string) dice.Expr {
	t.Helper()
	parsed, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestAnInternalInjuryStillCostsWhenDeathMagicComesBack(t *testing.T) {
	warrior := pregen.Paladin()
	warrior.Class = "warrior"
	s := sit(t, warrior, "").do(action.Damage{Amount: 13, Wound: action.DeathMagic})
	s.do(action.Survive{}, 9, 2).do(action.Accept{}, 3, 4).do(action.EndDanger{}).do(action.LevelUp{}, 6)
	equal(t, "the maximum", s.Body.Max.Total(), 13+7-4)
}

func TestThreeValorAlwaysBringThreeVitalityOrAllThatIsMissing(t *testing.T) {
	hero(t, 3).hit(10).do(buy("vitality", 0)).hasBody(11, 18).holds(0)
	hero(t, 3).hit(10).do(buy("vitality", 1)).hasBody(11, 18).holds(0)
	hero(t, 3).hit(2).do(buy("vitality", 0)).hasBody(18, 18).holds(0)
	hero(t, 9).hit(2).refuses(buy("vitality", 4), action.DoesNotApply)
}

func TestARerollIsSoldOnlyUntilTheNextThingHappens(t *testing.T) {
	check := action.MakeCheck{On: kit.Strength}
	for _, next := range []action.Action{
		action.Damage{Amount: 1}, action.Heal{Amount: 1}, action.StartScene{Scene: ruleset.Social}, action.EndRound{},
		action.SpendSpirit{Amount: 1}, buy("dash", 0), action.Earn{For: action.Award, Amount: 1},
	} {
		s := hero(t, 5, "good-luck").do(check, 2).do(next)
		s.refuses(buy("reroll", 0), action.DoesNotApply)
		s.refuses(action.Retake{Trait: "good-luck"}, action.NotAsked)
	}
	hero(t, 5).do(check, 2).do(action.SetNotes{Notes: "A thought"}).do(buy("reroll", 0), 15).logs("Strength check passed")
}

func TestAGuardEndsWhenASceneBegins(t *testing.T) {
	s := hero(t, 3).do(buy("guard", 0)).do(action.StartScene{Scene: ruleset.Combat})
	equal(t, "the guard", s.Character.Momentum.Guard, false)
}

func TestANaturalEarnsOnAnyRollThatKeepsOneD20(t *testing.T) {
	hero(t, 0).do(action.Roll{Expression: expression(t, "1d20+1d4")}, 20, 2).holds(1)
	hero(t, 0).do(action.Roll{Expression: expression(t, "1d4+2d20kl1")}, 2, 1, 9).holds(1)
	hero(t, 0).do(action.Roll{Expression: expression(t, "1d20+1d20")}, 20, 20).holds(0)
	hero(t, 0).do(action.Roll{Expression: expression(t, "1d20+1d4")}, 7, 1).holds(0)
}

func TestQuickRecoveryAddsToTheHealthOfALongRest(t *testing.T) {
	hero(t, 1, "quick-recovery").hit(18+5).do(action.LongRest{}).hasHealth(7, 10)
}

func TestTheValorForRecoveringLapsesAtALongRest(t *testing.T) {
	s := hero(t, 1).hit(28).do(action.Heal{Amount: 1}).do(action.LongRest{})
	equal(t, "the offer", s.Character.Momentum.Recovered, false)
	s = hero(t, 1).hit(28).do(action.LongRest{})
	equal(t, "the offer for recovering in the rest itself", s.Character.Momentum.Recovered, true)
}

func TestATraitGrantedInPlayCountsFromTheNextLevel(t *testing.T) {
	paladin(t).do(action.GrantTrait{Trait: "poor-health"}).hasBody(18, 18).do(action.LevelUp{}, 6).hasBody(23, 23)
}

func TestACapHoldsAfterEveryGainAndBeforeAnyLoss(t *testing.T) {
	adjust := func(amount int) action.Adjust {
		return action.Adjust{Adjustment: character.Adjustment{On: kit.Dexterity, Amount: amount, Label: "A spell"}}
	}
	paladin(t, "clumsy").do(adjust(-1)).do(adjust(4)).scores(kit.Dexterity, 7)
}

func TestThoseWhoAreDownCanSaveButNotAct(t *testing.T) {
	down := paladin(t, "power-fizzle").hit(18)
	for _, deed := range []action.Action{
		action.Slay{HitDice: 9}, action.MakeCheck{On: kit.Strength}, action.UseAbility{Name: "Leap"}, action.UseTrait{Trait: "power-fizzle"},
	} {
		down.refuses(deed, action.DoesNotApply)
	}
	down.do(action.PassSave{Save: roll.Dodge}).do(action.Save{Save: roll.Aura}, 15)
	hero(t, 1).do(action.SetCaster{Caster: character.Threshold}).hit(28).refuses(action.Cast{Circle: 1}, action.DoesNotApply)
}

func TestAnEyepatchIsPaidForWithChange(t *testing.T) {
	s := paladin(t).do(action.SetTally{Tally: action.Gold, Value: 2}).maim(7).do(action.Eyepatch{})
	equal(t, "the purse", s.Character.Coins, kit.Coins{Gold: 1, Silver: 9})
}

func TestEachDayOfRestingIsALongRest(t *testing.T) {
	s := hero(t, 5).do(action.SetCaster{Caster: character.Wizard}).do(action.SetSlots{Counts: []int{2}}).do(action.Cast{Circle: 1})
	s.hit(18+5).do(action.Rest{Days: 3, Pace: action.Peace}).hasBody(18, 18).hasHealth(8, 10).holds(1)
	equal(t, "the slots", s.Character.Momentum.Slots, []character.Store{{Now: 2, Most: 2}})
	equal(t, "the calendar", s.Character.Calendar, character.Calendar{Days: 3, Peace: 3})
	paladin(t).hit(5).do(action.Rest{Days: 3}).hasBody(16, 18)
}

func TestARerollCanBeEnteredAsPassedOrFailed(t *testing.T) {
	failed := func(save roll.Save) action.Save { return action.Save{Save: save, Verdict: roll.Failed} }
	told := func(again action.Action, verdict roll.Verdict) action.Told {
		return action.Told{Again: again, Verdict: verdict}
	}
	paladin(t).do(failed(roll.Aura)).do(told(action.Spend{}, roll.Passed)).logs("Aura save passed").hasValor(3, 4)
	paladin(t).do(failed(roll.Aura)).do(told(action.Spend{}, roll.Failed)).logs("Aura save failed").asks("")
	hero(t, 1).do(failed(roll.Dodge)).do(told(buy("reroll", 0), roll.Passed)).logs("Dodge save passed").holds(0)
	paladin(t).do(failed(roll.Dodge)).refuses(told(action.Spend{}, roll.Passed), action.BadValue)
}
