package action

import (
	"unbowed/rules/character"
	"unbowed/rules/journal"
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
	if err != nil {
		return low, high, err
	}
	// A die that is taken away is at its worst when it rolls high.
	lowest, highest := lastLevel(worst), lastLevel(best)
	if lowest.Bonus > highest.Bonus {
		lowest.Bonus, highest.Bonus = highest.Bonus, lowest.Bonus
	}
	return sheet.Derive(rs, worst.Character), sheet.Derive(rs, best.Character), nil
}

func lastLevel(after Outcome) *character.Level {
	return &after.Character.Levels[len(after.Character.Levels)-1]
}

// foresee makes an action's change on a copy, and gives its figures in words.
func foresee(rs *ruleset.Ruleset, c character.Character, a Action, change func(*turn) []journal.Figure) ([]string, error) {
	t := &turn{rs: rs, c: c.Clone()}
	if err := t.allow(a); err != nil {
		return nil, err
	}
	var changes []string
	for _, figure := range change(t) {
		changes = append(changes, figure.String())
	}
	return changes, nil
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
