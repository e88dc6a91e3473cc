package export

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// level is a depth in Unicode's bidirectional algorithm. Odd ones run right to left.
type level uint8

const deepest level = 2

func (l level) backward() bool { return l%2 == 1 }

func classOf(char rune) bidi.Class {
	properties, _ := bidi.LookupRune(char)
	return properties.Class()
}

// levelsOf works the levels back out of package bidi's runs, which tell only their direction.
func levelsOf(chars []rune) []level {
	levels := make([]level, len(chars))
	first := slices.IndexFunc(chars, func(char rune) bool { return slices.Contains([]bidi.Class{bidi.L, bidi.R, bidi.AL}, classOf(char)) })
	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(string(chars)); err != nil || first < 0 {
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
		} else if classOf(chars[first]) == bidi.L {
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

// visual puts a line in the order that it is drawn in, from the left.
func (l line) visual() line {
	if !slices.ContainsFunc(l, func(g glyph) bool { return g.level > 0 }) {
		return l
	}
	l = slices.Clone(l)
	for depth := deepest; depth > 0; depth-- {
		for start := 0; start < len(l); start++ {
			end := start
			for end < len(l) && l[end].level >= depth {
				end++
			}
			slices.Reverse(l[start:end])
			start = end
		}
	}
	return l
}

// backward reports a line that is all of a right-to-left paragraph.
func (l line) backward() bool {
	return !slices.ContainsFunc(l, func(g glyph) bool { return g.level == 0 })
}
