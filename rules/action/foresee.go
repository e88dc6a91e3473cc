package action

import (
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Foresee gives the sheet after the level with the worst dice, and with the best.
func (a LevelUp) Foresee(rs *ruleset.Ruleset, c character.Character) (low, high sheet.Sheet, err error) {
	worst, err := Apply(rs, c, a, &lowDice{})
	if err != nil {
		return low, high, err
	}
	best, err := Apply(rs, c, a, highDice{})
	return sheet.Derive(rs, worst.Character), sheet.Derive(rs, best.Character), err
}

type highDice struct{}

func (highDice) Roll(sides int) (int, error) { return sides, nil }

// lowDice shows ones. Past any real roll's worth it shows twos, for a house die that rerolls ones.
type lowDice struct{ rolled int }

func (l *lowDice) Roll(sides int) (int, error) {
	const mostOnes = 2000
	if l.rolled++; l.rolled > mostOnes {
		return min(2, sides), nil
	}
	return 1, nil
}
