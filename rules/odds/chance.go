package odds

import (
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
)

// Pass is the chance of passing a test.
func Pass(test character.Test) float64 {
	passing := 0
	for face := 1; face <= character.D20; face++ {
		if test.PassesOn(face) {
			passing++
		}
	}
	return float64(passing) / character.D20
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
