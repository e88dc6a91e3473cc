package session

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/words"
)

// NamesApart names some characters. Namesakes get their classes, as in the lists to choose from, or else their players, or else numbers.
func NamesApart(all []*Character) []string {
	marks := []func(*Character) string{
		func(c *Character) string { return c.Sheet.Classes },
		func(c *Character) string { return words.Shorten(c.Sheet.Character.Details[character.Player], 24) },
	}
	names := make([]string, len(all))
	for i, c := range all {
		var namesakes []*Character
		for _, other := range all {
			if other.Name() == c.Name() && !slices.Contains(namesakes, other) {
				namesakes = append(namesakes, other)
			}
		}
		names[i] = c.Name()
		if len(namesakes) == 1 {
			continue
		}
		mark := words.Number(1 + slices.Index(namesakes, c))
		for _, of := range slices.Backward(marks) {
			if of(c) != "" && !slices.ContainsFunc(namesakes, func(other *Character) bool { return other != c && of(other) == of(c) }) {
				mark = of(c)
			}
		}
		names[i] += " (" + mark + ")"
	}
	return names
}
