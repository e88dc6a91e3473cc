package export

import (
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/words"
)

// Name is "Ann", or beside a namesake "Ann (Sam)".
func (s Subject) Name() string {
	return s.Record.State.Name + words.When(s.Mark != "", " ("+unbroken(s.Mark)+")")
}

// TellApart marks those who share a name: by their players, else by their classes, else by numbers.
func TellApart(subjects []Subject) {
	byName := make(map[string][]*Subject)
	for i := range subjects {
		name := strings.ToLower(words.OneLine(subjects[i].Record.State.Name))
		byName[name] = append(byName[name], &subjects[i])
	}
	for _, namesakes := range byName {
		if len(namesakes) == 1 {
			continue
		}
		// A number stays with its character, in whatever order they are printed.
		slices.SortStableFunc(namesakes, func(a, b *Subject) int { return strings.Compare(a.ID, b.ID) })
		for i, mark := range marksOf(namesakes) {
			namesakes[i].Mark = mark
		}
	}
}

func marksOf(namesakes []*Subject) []string {
	const longestPlayer = 20
	var players, classes, numbers []string
	for i, s := range namesakes {
		players = append(players, words.Shorten(words.OneLine(s.Record.State.Details[character.Player]), longestPlayer))
		classes = append(classes, s.sheet().Classes)
		numbers = append(numbers, words.Number(i+1))
	}
	for _, marks := range [][]string{players, classes} {
		if !slices.Contains(marks, "") && len(slices.Compact(slices.Sorted(slices.Values(marks)))) == len(marks) {
			return marks
		}
	}
	return numbers
}
