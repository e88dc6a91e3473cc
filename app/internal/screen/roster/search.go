package roster

import (
	"slices"

	"unbowed/app/internal/store"
	"unbowed/rules/words"
)

// matching keeps the entries that hold every word typed, whatever the case or accents.
func matching(entries []store.Entry, typed string) []store.Entry {
	query := words.ParseQuery(typed)
	if len(query) == 0 {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry store.Entry) bool {
		return !query.Matches(entry.Name, entry.Race, entry.Classes, entry.Condition)
	})
}
