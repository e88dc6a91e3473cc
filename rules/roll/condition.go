package roll

import (
	"math"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// PutOn is a new list with a condition in place of its namesake, or else at the end.
func PutOn(conditions []kit.Condition, condition kit.Condition) []kit.Condition {
	condition.Name = strings.TrimSpace(condition.Name)
	index := kit.Index(conditions, condition.Name)
	if index < 0 {
		return append(slices.Clip(conditions), condition)
	}
	return slices.Replace(slices.Clone(conditions), index, index+1, condition)
}

// Prolonged is a condition that a use puts on again, with whichever duration is longer.
func Prolonged(conditions []kit.Condition, condition kit.Condition) kit.Condition {
	if index := kit.Index(conditions, strings.TrimSpace(condition.Name)); index >= 0 && length(conditions[index].Lasts) > length(condition.Lasts) {
		condition.Lasts, condition.Late = conditions[index].Lasts, conditions[index].Late
	}
	return condition
}

// length puts durations in order: any rounds, the scene, a rest, any days, and until removed.
func length(lasts kit.Duration) int {
	const scene = kit.MaxValue + 1
	switch {
	case lasts.Rounds > 0:
		return lasts.Rounds
	case lasts.Until == kit.UntilScene:
		return scene
	case lasts.Until == kit.UntilRest, lasts.Days > 0:
		return scene + 1 + lasts.Days
	}
	return math.MaxInt
}

// RoundPoints lists what some conditions roll as a round ends.
func RoundPoints(conditions []kit.Condition) (all []Points) {
	for _, condition := range conditions {
		for _, points := range []Points{{Dice: condition.Damage}, {Dice: condition.Heal, Heals: true}} {
			if !points.Dice.IsZero() && !condition.Late {
				points.Name = words.Shorten(condition.Name, 60)
				all = append(all, points)
			}
		}
	}
	return all
}

// Passing is some time going by. It shortens a condition, and reports when that is over.
type Passing func(*kit.Condition) (over bool)

// Age parts the conditions that outlast some time from those that end with it.
func Age(conditions []kit.Condition, passing Passing) (left, ended []kit.Condition) {
	for _, condition := range conditions {
		if passing(&condition) {
			ended = append(ended, condition)
		} else {
			left = append(left, condition)
		}
	}
	return left, ended
}

// AfterRound is the passing of a round.
func AfterRound(c *kit.Condition) bool {
	late := c.Late
	c.Late = false
	return !late && countDown(&c.Lasts.Rounds)
}

// AfterHarm is a wound.
func AfterHarm(c *kit.Condition) bool { return c.Fragile }

// AfterFight is the end of a fight.
func AfterFight(c *kit.Condition) bool { return c.Lasts.Rounds > 0 }

// AfterScene is the passing of a scene.
func AfterScene(c *kit.Condition) bool { return c.Lasts.Until == kit.UntilScene }

// AfterDay is the passing of a day.
func AfterDay(c *kit.Condition) bool {
	return c.Lasts.Rounds > 0 || c.Lasts.Until != "" || countDown(&c.Lasts.Days)
}

// countDown takes one off a count that is running, and reports when that was the last.
func countDown(count *int) (over bool) {
	if *count == 0 {
		return false
	}
	*count--
	return *count == 0
}
