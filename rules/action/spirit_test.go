package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
)

func TestAt0SpiritPointsACharacterIsFatiguedAndCanStillAct(t *testing.T) {
	s := paladin(t).do(action.SpendSpirit{Amount: 32})
	equal(t, "fatigued at 1", s.Fatigued(), false)
	s.refuses(action.SpendSpirit{Amount: 2}, action.CannotAfford)
	s.do(action.SpendSpirit{Amount: 1}).is(sheet.OK)
	equal(t, "fatigued at 0", s.Fatigued(), true)
}

func TestRecoveryStopsAtTheMaximum(t *testing.T) {
	paladin(t).do(action.SpendSpirit{Amount: 10}).do(action.RecoverSpirit{Amount: 4}).hasSpirit(27, 33).
		do(action.RecoverSpirit{Amount: 7}).hasSpirit(33, 33)
}

func TestALevelKeepsTheSpiritPointsThatItGave(t *testing.T) {
	paladin(t).do(action.SetAttribute{Attribute: kit.Faith, Score: 16}).hasSpirit(33, 33).
		do(action.LevelUp{}, 1).hasSpirit(40, 40)
}
