package action_test

import (
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
)

func TestALevelAddsToCurrentPointsAndRefillsValor(t *testing.T) {
	paladin(t).hit(5).do(action.SpendSpirit{Amount: 10}).do(action.SetValor{Points: 0}).
		do(action.LevelUp{}, 7).logs("Became Paladin 4").hasBody(20, 25).hasSpirit(29, 39).hasValor(5, 5)
	npc(t).do(action.LevelUp{}, 7).hasValor(0, 0)
}

func TestASecondClassRefillsValorOnlyWhenItRaisesTheLevel(t *testing.T) {
	priest := action.LevelUp{Class: "priest"}
	s := paladin(t).do(action.SetValor{Points: 0}).do(priest).hasBody(26, 26).hasSpirit(42, 42).
		do(priest).do(priest).hasValor(0, 4).do(priest).hasValor(5, 5).hasBody(50, 50)
	s.refuses(action.LevelUp{Class: "thief"}, action.DoesNotApply)
	s.do(action.LevelUp{}, 2).logs("Became Paladin 4").hasBody(52, 52)
}

func TestASwitchRollsTheSecondClass(t *testing.T) {
	sit(t, level3(), "roll_second_class = true").do(action.LevelUp{Class: "thief"}, 2).hasBody(21, 21)
}

func TestPoorHealthTakesFromEachNewLevelButLeavesItOne(t *testing.T) {
	paladin(t, "poor-health").hasBody(15, 15).do(action.LevelUp{}, 1).hasBody(16, 16).do(action.LevelUp{}, 6).hasBody(21, 21)
}

func TestEatingDisorderAdds4d6AtEachLevelWithoutExercise(t *testing.T) {
	s := paladin(t, "eating-disorder").do(action.LevelUp{}, 5, 1, 2, 3, 6).
		do(action.LevelUp{Exercised: true}, 5).do(action.LevelUp{Class: "thief"}).asks("")
	equal(t, "weight", s.Character.WeightGained, 12)
}

func TestLevel50IsTheLastOfAClass(t *testing.T) {
	d := pregen.Paladin()
	d.Level = 49
	s := sit(t, d, "").do(action.LevelUp{}, 10).hasValor(51, 51)
	s.refuses(action.LevelUp{}, action.DoesNotApply)
	s.do(action.LevelUp{Class: "thief"}).logs("Became Thief 1")
}

func TestARangersNewLevelAtFaith25SaysThatItMayBeASlip(t *testing.T) {
	for switches, points := range map[string]int{"": 15, "correct_misprints = true": 17} {
		s := sit(t, level3(), switches).do(action.SetAttribute{Attribute: kit.Faith, Score: 25}).
			do(action.LevelUp{Class: "ranger"}).hasSpirit(33+points, 33+points)
		equal(t, "remark", strings.Contains(s.entries[0].Detail, "slip"), points == 15)
	}
}
