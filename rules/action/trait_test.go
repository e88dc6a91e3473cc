package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/ruleset"
)

func TestAOnceADayTraitComesBackWithTheDay(t *testing.T) {
	for _, id := range []ruleset.TraitID{"bad-luck", "keen-eye", "good-luck", "mastermind", "fearless"} {
		use := action.UseTrait{Trait: id}
		s := paladin(t, id).do(use).do(action.EndDanger{})
		s.refuses(use, action.CannotAfford)
		s.do(action.PassDays{Days: 1}).do(use)
	}
}

func TestAPowerFizzlesOn1To25(t *testing.T) {
	use := action.UseTrait{Trait: "power-fizzle"}
	paladin(t, "power-fizzle").do(use).awaits(100).do(action.Face{Face: 25}).logs("Power Fizzle: the power fails").
		do(use, 26).logs("Power Fizzle: the power works")
}

func TestOnlyAHeldTraitWithAUseCanBeUsed(t *testing.T) {
	s := paladin(t, "educated")
	s.refuses(action.UseTrait{Trait: "educated"}, action.DoesNotApply)
	s.refuses(action.UseTrait{Trait: "good-luck"}, action.DoesNotApply)
}
