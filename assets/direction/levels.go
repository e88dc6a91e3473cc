// Package direction orders text that mixes left-to-right and right-to-left writing, alike for screen and paper.
package direction

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// Level is a depth in Unicode's bidirectional algorithm.
type Level uint8

const deepest Level = 2

// Backward reports a level that runs right to left.
func (l Level) Backward() bool { return l%2 == 1 }

func classOf(char rune) bidi.Class {
	properties, _ := bidi.LookupRune(char)
	return properties.Class()
}

func rightToLeft(char rune) bool {
	const firstHebrew = 0x590
	return char >= firstHebrew && (classOf(char) == bidi.R || classOf(char) == bidi.AL)
}

// Levels works a paragraph's levels back out of package bidi's runs, which tell only their direction.
func Levels(chars []rune) []Level {
	levels := make([]Level, len(chars))
	if !slices.ContainsFunc(chars, rightToLeft) {
		return levels
	}
	first := slices.IndexFunc(chars, func(char rune) bool { return classOf(char) == bidi.L || rightToLeft(char) })
	backward := rightToLeft(chars[first])
	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(string(settleBrackets(chars, backward))); err != nil {
		return levels
	}
	order, err := paragraph.Order()
	if err != nil {
		return levels
	}
	for i := range order.NumRuns() {
		run := order.Run(i)
		start, last := run.Pos()
		depth, end := deepest, min(last+1, len(chars))
		if run.Direction() == bidi.RightToLeft {
			depth = 1
		} else if !backward {
			// A number belongs with the right-to-left words before it.
			end = start + min(i, 1)*leadingNumber(chars[start:end])
		}
		for j := start; j < end; j++ {
			levels[j] = depth
		}
	}
	return levels
}

func leadingNumber(chars []rune) (length int) {
	for i, char := range chars {
		switch classOf(char) {
		case bidi.EN, bidi.AN, bidi.ET:
			length = i + 1
		case bidi.CS, bidi.ES, bidi.NSM:
		default:
			return length
		}
	}
	return length
}

// Reorder puts a line's parts in the order that they are drawn in, from the left.
func Reorder[T any](parts []T, level func(T) Level) {
	for depth := deepest; depth > 0; depth-- {
		for start := 0; start < len(parts); start++ {
			end := start
			for end < len(parts) && level(parts[end]) >= depth {
				end++
			}
			slices.Reverse(parts[start:end])
			start = end
		}
	}
}
