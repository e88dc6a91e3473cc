package session

import (
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// NamesApart names some characters, with namesakes marked as they are on paper.
func NamesApart(characters []*Character) (names []string) {
	var all []sheet.Named
	for _, c := range characters {
		all = append(all, sheet.Named{ID: c.ID.String(), Rules: c.Rules, Character: c.Sheet.Character})
	}
	marks := sheet.Marks(all)
	for _, one := range all {
		names = append(names, one.Character.Name+words.When(marks[one.ID] != "", " ("+marks[one.ID]+")"))
	}
	return names
}
