package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

var deathSave = action.DeathSave{}

func (s *seat) hasDeathSaves(successes, failures int) *seat {
	s.t.Helper()
	equal(s.t, "death saves", s.Character.Momentum.DeathSaves, character.DeathSaves{Successes: successes, Failures: failures})
	return s
}

func TestDamageBeyondVitalityComesOffHealthAndDisablesAt0(t *testing.T) {
	s := hero(t, 1).hit(18).hasBody(0, 18).hasHealth(10, 10).is(sheet.OK).hit(9).hasBody(0, 18).hasHealth(1, 10).is(sheet.OK)
	s.refuses(deathSave, action.DoesNotApply)
	s.hit(1).is(sheet.Disabled).offers("death-save", "buy")
	hero(t, 1).hit(9999).is(sheet.Disabled).hasDeathSaves(0, 0).asks("")
}

func TestThinBloodAndDeathMagicActOnVitality(t *testing.T) {
	hero(t, 1, "thin-blood").do(action.Damage{Amount: 18, Wound: action.Cutting}).hasHealth(9, 10)
	hero(t, 1).hit(12).do(action.Damage{Amount: 8, Wound: action.DeathMagic}).hasBody(0, 12).hasHealth(8, 10).
		do(action.LevelUp{}, 5).hasBody(11, 23)
}

func TestThreeDeathSavesOf10OrMoreGive1Health(t *testing.T) {
	s := hero(t, 0).hit(28).do(deathSave, 10).do(deathSave, 9).do(deathSave, 2).do(deathSave, 19).hasDeathSaves(2, 2).is(sheet.Disabled)
	s.do(deathSave, 10).is(sheet.OK).hasHealth(1, 10).hit(1).hasDeathSaves(0, 0)
}

func TestThreeFailuresKillAndEachWoundIsOne(t *testing.T) {
	s := hero(t, 9).hit(28).hit(50)
	equal(t, "the journal", s.entries[0].Detail, "Successes 0, failures 1")
	s.do(deathSave, 9).is(sheet.Disabled).hit(1).is(sheet.Dead).refuses(buy("reroll", 0), action.IsDead)
	s.do(action.Revive{}).is(sheet.OK).hasHealth(1, 10).hasDeathSaves(0, 0)
}

func TestANaturalOnADeathSaveCountsOnce(t *testing.T) {
	hero(t, 0).hit(28).do(deathSave, 20).do(deathSave, 1).hasDeathSaves(1, 1)
}

func TestTheValorForRecoveringIsOfferedAndNotGiven(t *testing.T) {
	for _, up := range []action.Action{action.Heal{Amount: 1}, action.PassDays{Days: 1}, action.LongRest{}, action.SetHealth{Points: 1}} {
		s := hero(t, 1).hit(28)
		s.refuses(recovery, action.DoesNotApply)
		s.do(up).holds(1).offers("earn").do(recovery).holds(2).offers()
	}
	hero(t, 1).hit(27).do(action.Heal{Amount: 1}).offers()
}

func TestHealingFillsHealthFirst(t *testing.T) {
	hero(t, 1).hit(22).do(action.Heal{Amount: 3}).hasHealth(9, 10).hasBody(0, 18).do(action.PassDays{Days: 2}).hasHealth(10, 10).hasBody(1, 18).
		do(action.Heal{Amount: 99}).hasBody(18, 18)
	hero(t, 1, "quick-recovery").hit(19).do(action.PassDays{Days: 1}).hasHealth(10, 10).hasBody(1, 18)
}

func TestThePlayerSetsMaximumHealth(t *testing.T) {
	s := hero(t, 1).hit(20).do(action.SetMaxHealth{Points: 14}).hasHealth(12, 14).do(action.SetMaxHealth{Points: 5}).hasHealth(5, 5)
	for _, a := range []action.Action{action.SetMaxHealth{}, action.SetHealth{Points: 6}, action.SetHitPoints{Points: -1}} {
		s.refuses(a, action.BadValue)
	}
	s.hit(5).do(action.SetMaxHealth{Points: 9}).is(sheet.Disabled)
}

func TestADisabledCharacterCannotAttackOrBuyWhatTakesStanding(t *testing.T) {
	s := hero(t, 9, "good-luck").arm(false).do(social).do(action.Attack{Weapon: "sword", ArmorClass: 15}, 2).hit(28)
	for _, a := range []action.Action{
		action.Attack{Weapon: "sword"}, buy("reroll", 0), buy("vitality", 3), buy("guard", 0), buy("dash", 0), buy("ally", 0),
	} {
		s.refuses(a, action.DoesNotApply)
	}
	s.refuses(goodLuck, action.NotAsked)
	s.do(buy("health", 1)).is(sheet.OK)
}

func machine(t *testing.T, valor int) *seat {
	t.Helper()
	return construct(t, character.Awakened).do(action.SwitchValor{To: character.MomentumValor}).do(action.SetValor{Points: valor})
}

func TestAMomentumConstructKeepsItsStructureAndBuysItBackAsHealth(t *testing.T) {
	s := machine(t, 20).hit(9).hasBody(3, 3).hit(21).hasBody(0, 3).is(sheet.Disabled)
	for _, a := range []action.Action{deathSave, buy("stabilize", 0), buy("vitality", 1), buy("health", 4), buy("spell-power", 1), action.SetHealth{}} {
		s.refuses(a, action.DoesNotApply)
	}
	s.do(buy("health", 2)).hasBody(2, 3).holds(10).do(action.LongRest{}).hasBody(2, 3).hit(30).is(sheet.Destroyed)
}

func TestAConstructIsOfferedValorForRecoveringOnlyWhileItIsUp(t *testing.T) {
	for _, up := range []action.Action{action.Repair{Amount: 1}, action.SetHitPoints{Points: 1}, buy("health", 1)} {
		machine(t, 5).hit(30).do(up).offers("earn").hit(10).offers()
	}
}
