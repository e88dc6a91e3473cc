package direction

import (
	"slices"

	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/text/unicode/bidi"
)

// The marks are unseen letters, one of each direction.
const (
	forwardMark  = '\u200e'
	backwardMark = '\u200f'
)

// settleBrackets puts in place of each pair of brackets the mark of the direction that Unicode's rule N0 gives it.
// Package bidi never matches an opening bracket with its closing one.
func settleBrackets(chars []rune, backward bool) []rune {
	own, opposite := forwardMark, backwardMark
	if backward {
		own, opposite = opposite, own
	}
	settled, leanings, closers := slices.Clone(chars), directionMarks(chars, own), closersOf(chars)
	before := own
	for i := range chars {
		if end, opens := closers[i]; opens {
			inside := leanings[i:end]
			if slices.Contains(inside, own) {
				leanings[i] = own
			} else if slices.Contains(inside, opposite) {
				leanings[i] = before
			}
			if mark := leanings[i]; mark != 0 {
				leanings[end], settled[i], settled[end] = mark, mark, mark
			}
		}
		if leanings[i] != 0 {
			before = leanings[i]
		}
	}
	return settled
}

// directionMarks gives each letter and digit the mark of its direction. A European digit follows the letter before it.
func directionMarks(chars []rune, letter rune) []rune {
	leanings := make([]rune, len(chars))
	for i, char := range chars {
		switch classOf(char) {
		case bidi.L:
			letter, leanings[i] = forwardMark, forwardMark
		case bidi.R, bidi.AL:
			letter, leanings[i] = backwardMark, backwardMark
		case bidi.EN:
			leanings[i] = letter
		case bidi.AN:
			leanings[i] = backwardMark
		}
	}
	return leanings
}

// closersOf gives the place of each closing bracket by that of its opening one.
func closersOf(chars []rune) map[int]int {
	const deepestNesting = 63
	closers := make(map[int]int)
	var open []int
	for i, char := range chars {
		properties, _ := bidi.LookupRune(char)
		if !properties.IsBracket() {
			continue
		}
		if properties.IsOpeningBracket() {
			open = append(open, i)
		}
		if len(open) > deepestNesting {
			break
		}
		partner, _ := unicodedata.LookupMirrorChar(char)
		for depth := len(open) - 1; depth >= 0 && !properties.IsOpeningBracket(); depth-- {
			if chars[open[depth]] == partner {
				closers[open[depth]], open = i, open[:depth]
				break
			}
		}
	}
	return closers
}
