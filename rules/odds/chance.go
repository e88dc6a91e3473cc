package odds

import (
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Pass is the chance of passing a test. A bonus with too many dice to work out counts as nothing.
func Pass(test roll.Test) float64 {
	bonus, err := Expression(test.Bonus)
	if err != nil {
		return test.Chance()
	}
	chance, modifiers := 0.0, test.Modifiers
	for i, share := range bonus.Chances {
		test.Modifiers = modifiers.Plus("bonus", bonus.Lowest+i)
		chance += share * test.Chance()
	}
	return chance
}

// PassFor is the chance of passing a test as a character's next roll, with any advantage.
func PassFor(c character.Character, test roll.Test) float64 { return Pass(c.AsNextRoll(test)) }

// Stabilizing is the chance that a dying character's death saves end in 1 Health.
func Stabilizing(s sheet.Sheet) float64 {
	each := Pass(s.DeathSave())
	var from func(successes, failures int, next float64) float64
	from = func(successes, failures int, next float64) float64 {
		switch {
		case successes >= character.DeathSavesToSettle:
			return 1
		case failures >= character.DeathSavesToSettle:
			return 0
		}
		return next*from(successes+1, failures, each) + (1-next)*from(successes, failures+1, each)
	}
	saves := s.Character.Momentum.DeathSaves
	return from(saves.Successes, saves.Failures, PassFor(s.Character, s.DeathSave()))
}

// Handedness is the chance of each dominant hand for a race.
func Handedness(race ruleset.Race) map[character.Hand]float64 {
	chances := make(map[character.Hand]float64)
	for left := 1; left <= race.LeftDie; left++ {
		for right := 1; right <= race.RightDie; right++ {
			chances[creation.Dominant(left, right)] += 1 / float64(race.LeftDie*race.RightDie)
		}
	}
	return chances
}
