package view

import (
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// pluralEndings pair each with the singular's ending, the likeliest first.
var pluralEndings = [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}, {"men", "man"}}

// AsListed turns the plurals in a search into the singulars that the rows are named by: "torches" into "torch".
func AsListed[R kit.Row](typed string, rows []R) string {
	names, query := strings.Join(kit.Labels(rows), " "), words.ParseQuery(typed)
	for i, word := range query {
		forms := formsOf(word)
		if at := slices.IndexFunc(forms, func(form string) bool { return words.Query{form}.Matches(names) }); at >= 0 {
			query[i] = forms[at]
		}
	}
	return strings.Join(query, " ")
}

// formsOf gives a word, and then each singular that it could be the plural of.
func formsOf(word string) []string {
	// Anything shorter is found inside too many names.
	const shortestStem = 3
	forms := []string{word}
	for _, ending := range pluralEndings {
		if stem, has := strings.CutSuffix(word, ending[0]); has && len(stem) >= shortestStem {
			forms = append(forms, stem+ending[1])
		}
	}
	return forms
}
