package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/kit"
)

func TestSeveralEditsAreMadeTogether(t *testing.T) {
	s := paladin(t).do(action.Edits{
		action.SetName{Name: " Łucźja Ольга 李 "}, action.SetNotes{Notes: "one\r\ntwo"}, action.SetOrientation{Orientation: " queer "},
		action.SetHitPoints{Points: 3}, action.SetSpirit{Points: 4}, action.SetValor{Points: 1},
	}).hasBody(3, 18).hasSpirit(4, 33).hasValor(1, 4)
	c := s.Character
	equal(t, "text", []string{c.Name, c.Notes, string(c.Orientation)}, []string{"Łucźja Ольга 李", "one\r\ntwo", "queer"})
}

func TestOneBadEditRefusesThemAll(t *testing.T) {
	s := paladin(t)
	s.refuses(action.Edits{action.SetAttribute{Attribute: "str", Score: 3}, action.SetValor{Points: 5}}, action.BadValue)
	s.refuses(action.Edits{action.SetValor{}, action.SetHitPoints{Points: -11}, action.SetHitPoints{Points: 5}}, action.IsDead)
	equal(t, "character", s.Character, paladin(t).Character)
}

func TestNoAttributeChangesHitPointsOrEmpathy(t *testing.T) {
	d := level3()
	d.EmpathyRow = 4
	s := sit(t, d, "")
	for _, attribute := range kit.Attributes() {
		s.do(action.SetAttribute{Attribute: attribute, Score: 25}).scores(attribute, 25).hasBody(18, 18)
	}
	equal(t, "empathy", s.Empathy.Total(), 30+15)
}

func TestACapLastsForGood(t *testing.T) {
	paladin(t, "clumsy").do(action.SetAttribute{Attribute: "dex", Score: 25}).scores("dex", 8)
}

func TestEditingHitPointsOpensAndClosesAMortalWound(t *testing.T) {
	paladin(t).do(action.SetHitPoints{Points: -11}).do(action.SetHitPoints{Points: -12}).
		asks(action.AskMortalWound, "survive", "accept").do(action.SetHitPoints{Points: -10}).asks("")
}

func TestAnEditLeavesAnOpenQuestionOpen(t *testing.T) {
	s := paladin(t).do(dodge, 2).do(action.SetHitPoints{Points: -10}).asks(action.AskFailedSave, "spend", "accept")
	s.refuses(action.SetHitPoints{Points: -11}, action.BadValue)
}

func TestThePointForASurvivalUnderWayCannotBeEditedAway(t *testing.T) {
	s := paladin(t).hit(30).do(action.Survive{})
	s.refuses(action.SetValor{Points: 0}, action.BadValue)
	s.do(action.SetValor{Points: 1}).do(action.Face{Face: 6}, 20).hasValor(0, 4)
}
