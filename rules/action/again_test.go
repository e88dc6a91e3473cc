package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
)

var (
	reroll    = buy("reroll", 0)
	advantage = buy("advantage", 0)
	goodLuck  = action.Retake{Trait: "good-luck"}
	fizzle    = action.UseTrait{Trait: "power-fizzle"}
)

func TestARerollMakesTheLastRollAgainAndTheNewOneStands(t *testing.T) {
	for _, c := range []struct {
		action.Action
		first, second []int
		title         string
	}{
		{dodge, []int{15}, []int{3}, "Dodge save failed"},
		{action.MakeCheck{On: "str"}, []int{8}, []int{9}, "Strength check passed"},
		{action.Attack{Weapon: "sword"}, []int{3, 6}, []int{15}, "Sword: 17 to hit, 7 damage"},
		{action.Attack{Weapon: "sword", ArmorClass: 15}, []int{3}, []int{15, 6}, "Sword hit for 7"},
		{rolling(t, "2d6+1"), []int{6, 6}, []int{2, 3}, "Rolled 6"},
		{fizzle, []int{80}, []int{25}, "Power Fizzle: the power fails"},
	} {
		s := hero(t, 5, "power-fizzle").arm(false)
		s.refuses(reroll, action.DoesNotApply)
		s.do(c.Action, c.first...).offers("buy").do(reroll, c.second...).logs(c.title).holds(4).offers().refuses(reroll, action.DoesNotApply)
	}
}

func TestARerolledHitDieReplacesTheFirst(t *testing.T) {
	s := hero(t, 2).hit(3).do(action.LevelUp{}, 9).hasBody(24, 27).do(reroll, 2).hasBody(17, 20)
	s.refuses(reroll, action.DoesNotApply)
	s.do(dodge, 5).do(action.LevelUp{Class: "thief"}).refuses(reroll, action.DoesNotApply)
}

func TestValorEarnedOnANaturalOutlastsItsReroll(t *testing.T) {
	hero(t, 0).do(dodge, 1).do(reroll, 20).holds(1)
}

func TestARerollTakesBackWhatADeathSaveDid(t *testing.T) {
	hero(t, 1).hit(28).hit(1).hit(1).do(deathSave, 9).is(sheet.Dead).offers("revive", "buy").do(reroll, 10).is(sheet.Disabled).hasDeathSaves(1, 2)
	hero(t, 1).hit(28).do(deathSave, 10).do(deathSave, 10).do(deathSave, 10).do(reroll, 9).is(sheet.Disabled).hasDeathSaves(2, 1)
}

func TestADeathSaveStandsOnceSomethingBuildsOnIt(t *testing.T) {
	for _, next := range []action.Action{
		recovery, action.Heal{Amount: 1}, buy("vitality", 3), action.SetMaxHealth{Points: 12}, action.Damage{Amount: 1},
	} {
		hero(t, 9).hit(28).do(deathSave, 10).do(deathSave, 10).do(deathSave, 10).do(next).refuses(reroll, action.DoesNotApply)
	}
}

func TestAdvantageKeepsTheBetterOfTwoForOneRoll(t *testing.T) {
	for _, c := range []struct {
		action.Action
		faces []int
		title string
	}{
		{dodge, []int{3, 11}, "Dodge save passed"},
		{action.MakeCheck{On: "str"}, []int{9, 2}, "Strength check passed"},
		{action.Attack{Weapon: "sword"}, []int{3, 15, 6}, "Sword: 17 to hit, 7 damage"},
		{rolling(t, "2d6"), []int{6, 1, 4, 4}, "Rolled 8"},
		{fizzle, []int{25, 26}, "Power Fizzle: the power works"},
	} {
		ready := func() *seat { return hero(t, 6, "power-fizzle").arm(false).do(advantage) }
		ready().refuses(advantage, action.DoesNotApply)
		ready().do(c.Action, c.faces...).logs(c.title).do(dodge, 2).logs("Dodge save failed")
		byHand := ready().do(c.Action)
		for _, face := range c.faces {
			byHand.do(action.Face{Face: face})
		}
		byHand.logs(c.title).asks("")
	}
	hero(t, 3).do(advantage).do(action.LevelUp{}, 2, 9).hasBody(27, 27)
	hero(t, 3).hit(28).do(advantage).do(deathSave, 2, 10).hasDeathSaves(1, 0)
	hero(t, 3, "power-fizzle").do(advantage).do(fizzle, 25, 26).tells("[26, (25)]")
}

func TestOnlyTheKeptDieOfTwoIsANatural(t *testing.T) {
	for faces, earned := range map[[2]int]int{{1, 5}: 0, {1, 1}: 1, {5, 20}: 1, {20, 20}: 1} {
		for _, a := range []action.Action{dodge, rolling(t, "d20")} {
			hero(t, 3).do(advantage).do(a, faces[:]...).holds(earned)
		}
	}
}

func TestASumWithNoDiceIsNoRoll(t *testing.T) {
	s := hero(t, 4).do(advantage).do(rolling(t, "2+3"))
	s.refuses(reroll, action.DoesNotApply)
	s.do(dodge, 2, 11).logs("Dodge save passed")
}

func TestGoodLuckIsOfferedOnAFailedCheckOrAttackWhilePlayGoesOn(t *testing.T) {
	check, attack := action.MakeCheck{On: "str"}, action.Attack{Weapon: "sword", ArmorClass: 11}
	s := paladin(t, "good-luck", "fearless").arm(false).do(check, 9).offers()
	s.refuses(goodLuck, action.NotAsked)
	s.do(check, 8).asks("").offers("retake").refuses(action.Retake{Trait: "fearless"}, action.DoesNotApply)
	s.do(goodLuck, 9).logs("Strength check passed").do(attack, 8).offers().refuses(goodLuck, action.CannotAfford)
	s.do(action.PassDays{Days: 1}).offers().do(attack, 8).asks("").do(goodLuck, 9, 1).logs("Sword hit for 2")
}

func TestAFailedSaveOrDeathSaveWaitsForGoodLuck(t *testing.T) {
	waiting := func() *seat {
		return hero(t, 1, "good-luck").hit(28).hit(1).hit(1).do(deathSave, 9).is(sheet.Disabled).asks(action.AskFailedSave, "buy", "retake", "accept")
	}
	waiting().do(goodLuck, 10).hasDeathSaves(1, 2)
	waiting().do(reroll, 9).is(sheet.Dead)
	waiting().do(action.Accept{}).is(sheet.Dead).refuses(reroll, action.IsDead)
	waiting().refuses(action.SetHealth{Points: 3}, action.QuestionOpen)
	hero(t, 1, "good-luck").do(dodge, 2).asks(action.AskFailedSave, "buy", "retake", "accept")
	hero(t, 1).do(dodge, 2).asks("")
	hero(t, 1).hit(28).do(deathSave).do(action.Tell{Verdict: roll.Passed}).hasDeathSaves(1, 0)
}
