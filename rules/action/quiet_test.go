package action_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func TestManyDaysAtOnceEndAsTheSameDaysOneByOne(t *testing.T) {
	rs := rulesfile.Standard()
	rapid.Check(t, func(r *rapid.T) {
		s := paladin(t)
		if rapid.Bool().Draw(r, "momentum") {
			s = hero(t, 3)
		}
		s.hit(rapid.IntRange(1, 9).Draw(r, "damage"))
		for i, days := range rapid.SliceOfN(rapid.IntRange(0, 60), 0, 3).Draw(r, "conditions") {
			s.do(action.SetRow{Row: kit.Condition{
				Name: fmt.Sprint("Fever ", i), Lasts: kit.Duration{Days: days},
				Effects: []kit.Effect{{On: kit.DailyHealing, Add: -1}},
			}})
		}
		days, pace := rapid.IntRange(1, 90).Draw(r, "days"), action.Pace(rapid.IntRange(0, 2).Draw(r, "pace"))
		rest := func(c character.Character, days int) character.Character {
			outcome, err := action.Apply(rs, c, action.Rest{Days: days, Pace: pace}, dice.ByHand{})
			if err != nil {
				r.Fatal(err)
			}
			return outcome.Character
		}
		// Undo goes back to this state, so the rest must leave its rows alone.
		conditions := slices.Clone(s.Character.Conditions)
		slowly := s.Character
		for range days {
			slowly = rest(slowly, 1)
		}
		if atOnce := rest(s.Character, days); !reflect.DeepEqual(atOnce, slowly) {
			r.Fatalf("at once:\n%+v\none by one:\n%+v", atOnce, slowly)
		}
		if !reflect.DeepEqual(s.Character.Conditions, conditions) {
			r.Fatalf("the conditions before the rest became %+v, from %+v", s.Character.Conditions, conditions)
		}
	})
}
