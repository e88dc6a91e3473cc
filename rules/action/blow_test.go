package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/roll"
)

func TestABlowShowsItsWorkingOnlyIfItHasAny(t *testing.T) {
	for damage, want := range map[string]string{"3": "", "d6": "Damage d6 [3] = 3"} {
		s := paladin(t)
		blow := action.Attacked{Roll: roll.Test{Title: "Orc", Damage: diceOf(damage)}}
		faces := []int{19, 3}
		if want == "" {
			faces = faces[:1]
		}
		s.do(blow, faces...).logs("Took 3 damage")
		dealt := s.entries[len(s.entries)-2]
		equal(t, "the title", dealt.Title, "Orc dealt 3 damage")
		equal(t, "the working of "+damage, dealt.Detail, want)
	}
}
