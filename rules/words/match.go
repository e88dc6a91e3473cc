package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Slug lowers a name and joins its words with hyphens.
func Slug(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "-")
}

// Match finds the known name that was typed, in any letter case and with
// spaces for hyphens. One whose signs were typed too wins over a near one. Its error offers the nearest ones.
func Match[S ~string](kind, typed string, known []S) (S, error) {
	if i := slices.IndexFunc(known, func(name S) bool { return strings.EqualFold(hyphenated(string(name)), hyphenated(typed)) }); i >= 0 {
		return known[i], nil
	}
	slug := Slug(typed)
	if i := slices.IndexFunc(known, func(name S) bool { return Slug(string(name)) == slug }); i >= 0 {
		return known[i], nil
	}
	return "", Unknown(kind, typed, known)
}

// Unknown is the error for a name that is none of some known ones. It offers the nearest.
func Unknown[S ~string](kind, typed string, known []S) error {
	if len(known) == 0 {
		return fmt.Errorf("there is no %s %s", kind, Quote(typed))
	}
	return fmt.Errorf("there is no %s %s; did you mean %s?", kind, Quote(typed), List(nearest(Shorten(Slug(typed), 40), known), "or"))
}

func nearest[S ~string](slug string, known []S) []S {
	const offered = 3
	distance := func(name S) int {
		if slug != "" && strings.Contains(string(name), slug) {
			return 0
		}
		return levenshtein.ComputeDistance(slug, string(name))
	}
	ranked := slices.Clone(known)
	slices.SortStableFunc(ranked, func(a, b S) int { return distance(a) - distance(b) })
	return ranked[:min(offered, len(ranked))]
}

func hyphenated(name string) string { return strings.Join(strings.Fields(name), "-") }
