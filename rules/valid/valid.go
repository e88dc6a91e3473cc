package valid

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"unbowed/rules/words"
)

const maxWords = 1000

// Within refuses a number outside its bounds.
func Within(key string, low, high int, values ...int) error {
	for _, value := range values {
		if value < low || value > high {
			return At(key, fmt.Errorf("%s must be from %s to %d, not %s", key, words.Number(low), high, words.Number(value)))
		}
	}
	return nil
}

// Need refuses with a message unless something holds.
func Need(holds bool, key, otherwise string) error {
	if holds {
		return nil
	}
	return At(key, errors.New(otherwise))
}

// Worded refuses a text too long for a rule.
func Worded(key string, texts ...string) error {
	tooLong := func(text string) bool { return utf8.RuneCountInString(text) > maxWords }
	if slices.ContainsFunc(texts, tooLong) {
		return At(key, fmt.Errorf("%s can have at most %d characters", key, maxWords))
	}
	return nil
}

// OneOf refuses a value outside its set.
func OneOf[S ~string](key string, known []S, values ...S) error {
	for _, value := range values {
		if !slices.Contains(known, value) {
			choices := slices.DeleteFunc(slices.Clone(known), func(s S) bool { return s == "" })
			return At(key, fmt.Errorf("%s cannot be %s; it takes %s", key, words.Quote(string(value)), words.List(choices, "or")))
		}
	}
	return nil
}

// ShortEnough refuses a text that is too long, or is no text.
func ShortEnough(key, text string, most int) error {
	if !utf8.ValidString(text) {
		return At(key, fmt.Errorf("the %s must be text in UTF-8", key))
	}
	if length := utf8.RuneCountInString(text); length > most {
		return At(key, fmt.Errorf("the %s can have at most %d characters, and this has %d", key, most, length))
	}
	return nil
}

// Named refuses a name that is blank or too long.
func Named(key, name string) error {
	const longest = 500
	return cmp.Or(Need(words.OneLine(name) != "", key, "the "+key+" cannot be blank"), ShortEnough(key, name, longest))
}
