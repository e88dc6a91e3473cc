package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

// arm gives a Sword that is +2 to hit and does d8+1.
func (s *seat) arm(missile bool) *seat {
	s.t.Helper()
	old, _ := kit.Find(s.Attacks(), "sword")
	return s.do(action.SetRow{Replaces: old.ID, Row: kit.Attack{Name: "Sword", Missile: missile, Bonus: 2, Damage: rolling(s.t, "d8+1").Expression}})
}

func ticking(traits ...ruleset.TraitID) action.Circumstances {
	return action.Circumstances{Ticks: traits}
}

var sight = action.MakeCheck{On: kit.Sight}

func TestACheckPassesWhenTheDieAndAttributeReach21OrTheGMsTarget(t *testing.T) {
	faith := action.MakeCheck{On: kit.Faith}
	s := paladin(t).do(faith, 6).logs("Faith check passed").do(faith, 5).logs("Faith check failed").asks("")
	faith.Target, faith.Modifier = 25, -2
	s.do(faith, 12).logs("Faith check passed").do(faith, 11).logs("Faith check failed")
	s.maim(6).do(action.Choose{Attribute: "str"}).do(action.MakeCheck{On: "str"}, 9).logs("Strength check failed")
	for _, a := range []action.MakeCheck{{On: kit.Attacks}, {On: "str", Target: -1}, {On: "str", Circumstances: action.Circumstances{Modifier: 10_000}}} {
		s.refuses(a, action.BadValue)
	}
}

func TestNoNaturalSettlesACheckOrAnAttack(t *testing.T) {
	paladin(t).arm(false).
		do(action.MakeCheck{On: "str", Target: 33}, 20).logs("Strength check failed").
		do(action.MakeCheck{On: "str", Target: 13}, 1).logs("Strength check passed").
		do(action.Attack{Weapon: "sword", ArmorClass: 23}, 20).logs("Sword missed").
		do(action.Attack{Weapon: "sword", ArmorClass: 3}, 1, 4).logs("Sword hit for 5")
}

func TestSightUsesWisdomLess1ForAnEyeAndTheBlindMakeNoCheck(t *testing.T) {
	s := paladin(t).do(action.SetAttribute{Attribute: kit.Wisdom, Score: 17}).do(sight, 4).logs("Sight check passed").
		maim(7).do(action.Eyepatch{}).do(sight, 4).logs("Sight check failed").do(sight, 5).logs("Sight check passed").
		do(action.MakeCheck{On: kit.Wisdom}, 4).logs("Wisdom check passed")
	s.maim(7).refuses(sight, action.DoesNotApply)
}

func TestAnAttackHitsWhenItReachesTheArmorClassAndRollsDamageUnlessItMissed(t *testing.T) {
	known := action.Attack{Weapon: "sword", ArmorClass: 15, Circumstances: action.Circumstances{Modifier: 1}}
	s := paladin(t).arm(false).do(known, 12, 8).logs("Sword hit for 9").do(known, 11).logs("Sword missed").asks("").
		do(action.Attack{Weapon: "sword"}, 2).awaits(8).do(action.Face{Face: 3}).logs("Sword: 4 to hit, 4 damage")
	s.maim(10, 2, 7).do(action.Attack{Weapon: "sword"}, 10, 3).logs("Sword: 9 to hit, 4 damage")
	s.refuses(action.Attack{Weapon: "axe"}, action.BadValue)
	s.hit(18).refuses(known, action.DoesNotApply)
}

func TestNearsightedCostsMissiles2ToHitAnd1DamageWhichStopsAt0(t *testing.T) {
	attack := action.Attack{Weapon: "sword"}
	paladin(t, "nearsighted").arm(false).do(attack, 10, 3).logs("Sword: 12 to hit, 4 damage").
		arm(true).do(attack, 10, 3).logs("Sword: 10 to hit, 3 damage").
		do(action.SetRow{Replaces: "sword", Row: kit.Attack{Name: "Sword", Missile: true, Damage: rolling(t, "d4-2").Expression}}).
		do(attack, 10, 1).logs("Sword: 8 to hit, 0 damage")
}

func TestASituationCountsOnlyWhenTicked(t *testing.T) {
	for _, c := range []struct {
		trait  ruleset.TraitID
		on     kit.Stat
		amount int
	}{
		{"poor-hearing", "wis", -3}, {"speech-impediment", "cha", -1}, {"loveless", "cha", -8}, {"bad-first-impression", "cha", -4},
		{"keen-eye", "sight", 1}, {"good-at-gambling", "int", 3}, {"internal-compass", "wis", 4},
		{"mastermind", "int", 4}, {"mastermind", "wis", 4}, {"mastermind", "sight", 4},
	} {
		s, check := paladin(t, c.trait), action.MakeCheck{On: c.on}
		equal(t, "without "+string(c.trait), check.Test(s.Sheet).Modifiers.Total(), 12)
		check.Circumstances = ticking(c.trait)
		equal(t, "with "+string(c.trait), s.do(check, 10).Character.LastRoll.Task.Test.Total(), 22+c.amount)
	}
	for trait, lowest := range map[ruleset.TraitID]int{"albino": 15, "iron-jaw": 10} {
		save := action.Save{Save: roll.Health, Circumstances: ticking(trait)}
		paladin(t, trait).do(save, lowest).logs("Health save passed").do(save, lowest-1).logs("Health save failed")
	}
}

func TestATickMustFitTheRoll(t *testing.T) {
	s := paladin(t, "loveless", "albino", "keen-eye", "poor-hearing").arm(false)
	for _, a := range []action.Action{
		action.MakeCheck{On: "str", Circumstances: ticking("loveless")}, action.MakeCheck{On: "wis", Circumstances: ticking("keen-eye")},
		action.MakeCheck{On: "con", Circumstances: ticking("albino")}, action.MakeCheck{On: "int", Circumstances: ticking("mastermind")},
		action.Save{Save: roll.Aura, Circumstances: ticking("poor-hearing")},
		action.Attack{Weapon: "sword", Circumstances: action.Circumstances{Ticks: []ruleset.TraitID{"poor-hearing"}}},
	} {
		s.refuses(a, action.DoesNotApply)
	}
}

func TestTickingKeenEyeOrMastermindUsesItUpForTheDay(t *testing.T) {
	for _, trait := range []ruleset.TraitID{"keen-eye", "mastermind"} {
		check := action.MakeCheck{On: kit.Sight, Circumstances: ticking(trait)}
		s := paladin(t, trait).do(sight, 5).do(check, 5)
		s.refuses(check, action.CannotAfford)
		s.do(action.PassDays{Days: 1}).do(check, 5)
	}
}

func TestAHouseTraitCanBeTickedForAnAttack(t *testing.T) {
	s := paladin(t, "educated")
	s.rs = pregen.Rules(t, `[[trait]]
id = "educated"
name = "Duelist"
column = "boon"
row = 13
text = "+3 in a duel."
effects = [{ on = "attack", add = 3, when = "in a duel" }]`)
	for _, missile := range []bool{false, true} {
		s.arm(missile).do(action.Attack{Weapon: "sword", Circumstances: action.Circumstances{Ticks: []ruleset.TraitID{"educated"}}}, 10, 1).logs("Sword: 15 to hit, 2 damage")
	}
}

func TestTheGMCanNameTheTargetOfOneSave(t *testing.T) {
	npc(t).do(action.Save{Save: roll.Dodge, Target: 15}, 14).logs("Dodge save failed").do(dodge, 14).logs("Dodge save passed")
}

func TestACheckOrAnAttackRestartsThePeace(t *testing.T) {
	for _, a := range []action.Action{sight, action.Attack{Weapon: "sword", ArmorClass: 30}} {
		equal(t, "peace", paladin(t).arm(false).do(action.PassDays{Days: 6, Pace: action.Peace}).do(a, 5).Character.Calendar.Peace, 0)
	}
}
