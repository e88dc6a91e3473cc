package action_test

import (
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
)

var deeds = []action.Action{
	action.Damage{Amount: 1}, action.Heal{Amount: 1}, action.SpendSpirit{Amount: 1}, action.RecoverSpirit{Amount: 1},
	dodge, action.PassSave{Save: roll.Dodge}, action.UseAbility{Name: "Leap"}, action.Slay{HitDice: 9},
	action.WitnessDeath{}, action.Maim{}, action.PassDays{Days: 1}, action.LevelUp{}, action.EndRound{},
	action.EndDanger{}, action.Eyepatch{}, action.Survive{},
}

func TestPlayWaitsForAnOpenQuestion(t *testing.T) {
	for _, s := range []*seat{paladin(t).do(dodge), paladin(t).do(dodge, 2), paladin(t).maim(4)} {
		for _, deed := range deeds {
			s.refuses(deed, action.QuestionOpen)
		}
	}
	paladin(t).hit(99).refuses(action.Heal{Amount: 99}, action.QuestionOpen)
}

func TestTheDeadDoNothingButTheirPlayerStillRollsAndEdits(t *testing.T) {
	s := paladin(t).hit(99).do(action.Accept{})
	for _, deed := range deeds {
		s.refuses(deed, action.IsDead)
	}
	s.do(rolling(t, "d6"), 3).logs("Rolled 3").do(action.SetName{Name: "The late Maren"}).is(sheet.Dead)
}

func TestAnAnswerNeedsItsQuestion(t *testing.T) {
	for _, answer := range []action.Action{
		action.Spend{}, action.Accept{}, action.Retake{Trait: "good-luck"}, action.Choose{Attribute: "str"},
		action.Face{Face: 1}, action.Tell{Verdict: roll.Passed},
	} {
		paladin(t, "good-luck").refuses(answer, action.NotAsked)
	}
}

func TestAValueOutsideItsBoundsOrItsSetIsRefused(t *testing.T) {
	s := paladin(t)
	for _, a := range []action.Action{
		action.Damage{}, action.Damage{Amount: 10_000}, action.Damage{Amount: 1, Wound: "Fire!"}, action.Heal{Amount: -1},
		action.SpendSpirit{}, action.RecoverSpirit{}, action.Slay{}, action.Roll{}, action.UseAbility{Name: " "},
		action.PassDays{}, action.PassDays{Days: 3651}, action.PassDays{Days: 1, Pace: 3},
		action.Save{Save: "will"}, action.Save{Save: roll.Aura, Verdict: "maybe"},
		action.LevelUp{Class: "monk"}, action.UseTrait{Trait: "wings"},
		action.Edits{}, action.SetName{}, action.SetName{Name: "\xff"}, action.SetName{Name: strings.Repeat("a", 501)},
		action.SetNotes{Notes: strings.Repeat("a", 100_001)},
		action.SetAttribute{Attribute: "str"}, action.SetAttribute{Attribute: "str", Score: 26},
		action.SetAttribute{Attribute: kit.Attacks, Score: 5},
		action.SetSaveTarget{Save: roll.Aura}, action.SetSaveTarget{Save: "will", Target: 5},
		action.SetHitPoints{Points: 19}, action.SetSpirit{Points: 34}, action.SetSpirit{Points: -1}, action.SetValor{Points: -1},
	} {
		s.refuses(a, action.BadValue)
	}
	s.do(dodge).refuses(action.Tell{}, action.BadValue)
}
