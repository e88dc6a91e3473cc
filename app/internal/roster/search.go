package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"unbowed/app/internal/store"
)

// matching keeps the entries that hold every word typed, whatever the case or accents.
func matching(entries []store.Entry, typed string) []store.Entry {
	sought := strings.Fields(fold(typed))
	if len(sought) == 0 {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry store.Entry) bool {
		text := fold(entry.Name + " " + entry.Race + " " + entry.Classes + " " + entry.Condition)
		return slices.ContainsFunc(sought, func(word string) bool { return !strings.Contains(text, word) })
	})
}

func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}
