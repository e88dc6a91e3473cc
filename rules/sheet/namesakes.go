package sheet

import (
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Named is a character who may share a name with another. One id is one character, however often it is listed.
type Named struct {
	ID        string
	Rules     *ruleset.Ruleset
	Character character.Character
}

// Marks tell apart, by id, those who share a name: by their players, else by their classes, else by numbers.
func Marks(all []Named) map[string]string {
	byName := make(map[string][]Named)
	for _, one := range all {
		name := strings.ToLower(words.OneLine(one.Character.Name))
		byName[name] = append(byName[name], one)
	}
	marks := make(map[string]string)
	for _, namesakes := range byName {
		// A number stays with its character, in whatever order they are listed.
		slices.SortFunc(namesakes, func(a, b Named) int { return strings.Compare(a.ID, b.ID) })
		namesakes = slices.CompactFunc(namesakes, func(a, b Named) bool { return a.ID == b.ID })
		if len(namesakes) == 1 {
			continue
		}
		for i, mark := range marksOf(namesakes) {
			marks[namesakes[i].ID] = mark
		}
	}
	return marks
}

func marksOf(namesakes []Named) []string {
	const longestPlayer = 20
	var players, classes, numbers []string
	for i, one := range namesakes {
		players = append(players, words.Shorten(words.OneLine(one.Character.Details[character.Player]), longestPlayer))
		classes = append(classes, classNames(one.Rules, one.Character))
		numbers = append(numbers, words.Number(i+1))
	}
	for _, marks := range [][]string{players, classes} {
		if !slices.Contains(marks, "") && len(slices.Compact(slices.Sorted(slices.Values(marks)))) == len(marks) {
			return marks
		}
	}
	return numbers
}

// Marked is a name with any mark after it. Only the name is cut, to leave about so many letters in all.
func Marked(name, mark string, most int) string {
	const leastLetters = 12
	if mark == "" {
		return words.Shorten(name, most)
	}
	mark = " (" + mark + ")"
	return words.Shorten(name, max(leastLetters, most-len([]rune(mark)))) + mark
}
