package action_test

import (
	"fmt"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/roll"
)

func peace(days int) action.PassDays   { return action.PassDays{Days: days, Pace: action.Peace} }
func bedRest(days int) action.PassDays { return action.PassDays{Days: days, Pace: action.BedRest} }

func TestADayHealsAHitPointAndALevelsWorthOfSpiritUnlessSwitched(t *testing.T) {
	twoDaysOn := func(s *seat) *seat {
		return s.hit(10).do(action.SpendSpirit{Amount: 20}).do(action.PassDays{Days: 2})
	}
	twoDaysOn(paladin(t)).hasBody(10, 18).hasSpirit(19, 33).do(action.PassDays{Days: 3650}).hasBody(18, 18).hasSpirit(33, 33)
	twoDaysOn(paladin(t, "quick-recovery")).hasBody(12, 18)
	twoDaysOn(sit(t, level3(), "daily_hit_points = 3")).hasBody(14, 18).hasSpirit(19, 33)
	twoDaysOn(sit(t, level3(), "daily_spirit_points_per_level = 0")).hasBody(10, 18).hasSpirit(13, 33)
}

func TestEachFullWeekOfPeaceRegainsValor(t *testing.T) {
	paladin(t).do(action.SetValor{Points: 0}).do(peace(6)).hasValor(0, 4).do(peace(1)).hasValor(1, 4).
		do(peace(20)).hasValor(3, 4).do(peace(1)).hasValor(4, 4)
}

func TestPeaceAndBedRestAddUpAndOrdinaryDaysNeitherCountNorRestart(t *testing.T) {
	s := paladin(t).do(action.SetValor{Points: 0}).do(peace(3)).do(action.PassDays{Days: 30}).
		do(bedRest(3)).hasValor(0, 4).do(peace(1)).hasValor(1, 4)
	equal(t, "calendar", s.Character.Calendar, character.Calendar{Days: 37, BedRest: 3})
}

func TestViolenceDangerAndSavesRestartBothCounts(t *testing.T) {
	for _, c := range []struct {
		action.Action
		faces []int
	}{
		{action.Damage{Amount: 1}, nil}, {dodge, []int{20}}, {aura, []int{1}}, {action.PassSave{Save: roll.Health}, nil},
		{action.Slay{HitDice: 1}, nil}, {action.Slay{HitDice: 9}, nil}, {action.WitnessDeath{}, nil},
		{action.Maim{}, []int{1}}, {action.Maim{}, []int{2}}, {action.Maim{}, []int{10}}, {action.Survive{}, []int{5}},
	} {
		s := paladin(t)
		if c.Action == (action.Survive{}) {
			s.hit(25)
		}
		s.do(bedRest(6)).do(c.Action, c.faces...)
		equal(t, fmt.Sprintf("%T", c.Action), s.Character.Calendar, character.Calendar{Days: 6})
	}
}

func TestQuietDeedsLeaveTheCountsAlone(t *testing.T) {
	s := paladin(t).do(bedRest(6)).do(action.Heal{Amount: 1}).do(action.SetName{Name: "Wren"}).do(action.LevelUp{}, 1)
	equal(t, "calendar", s.Character.Calendar, character.Calendar{Days: 6, Peace: 6, BedRest: 6})
}
