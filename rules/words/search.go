package words

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Query is the words typed in a search field.
type Query []string

// ParseQuery splits what was typed into words. With none, it matches everything.
func ParseQuery(typed string) Query { return strings.Fields(fold(typed)) }

// Matches reports that the texts between them hold every word, whatever the case or accents.
func (q Query) Matches(texts ...string) bool {
	if len(q) == 0 {
		return true
	}
	text := fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(q, func(word string) bool { return !strings.Contains(text, word) })
}

// keyboardLetters spell the letters that are no plain letter with an accent, and so do not come apart.
var keyboardLetters = strings.NewReplacer(
	"ł", "l", "ı", "i", "ß", "ss", "ø", "o", "đ", "d", "ð", "d", "ħ", "h", "ŧ", "t", "þ", "th", "æ", "ae", "œ", "oe", "ς", "σ")

// fold also turns printed signs into those that a keyboard has.
func fold(text string) string {
	lower := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == '−' || r == '–':
			return '-'
		case r == '’':
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return keyboardLetters.Replace(lower)
}
