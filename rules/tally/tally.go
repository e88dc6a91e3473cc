// Package tally holds a number together with the parts that make it, so that
// the sum and its explanation cannot disagree.
package tally

import (
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/words"
)

// Part is one contribution to a number.
type Part struct {
	Source string `json:"source"`
	Amount int    `json:"amount"`
}

// Parts is a number that explains itself.
type Parts []Part

// Of starts a number from its base, which is listed even when it is 0.
func Of(source string, amount int) Parts {
	return Parts{{source, amount}}
}

// Total is the number itself.
func (p Parts) Total() int {
	total := 0
	for _, part := range p {
		total += part.Amount
	}
	return total
}

// Plus adds a part, unless it changes nothing.
func (p Parts) Plus(source string, amount int) Parts {
	if amount == 0 {
		return p
	}
	return append(slices.Clip(p), Part{source, amount})
}

// With adds the parts of another number.
func (p Parts) With(more Parts) Parts {
	return slices.Concat(p, more)
}

// AtLeast lifts the total to a floor, as a part of its own.
func (p Parts) AtLeast(source string, floor int) Parts {
	return p.Plus(source, max(0, floor-p.Total()))
}

// AtMost holds the total to a cap, as a part of its own.
func (p Parts) AtMost(source string, limit int) Parts {
	return p.Plus(source, min(0, limit-p.Total()))
}

// Sum writes the amounts alone: "10 + 6 − 1".
func (p Parts) Sum() string {
	if len(p) == 0 {
		return "0"
	}
	var sum strings.Builder
	sum.WriteString(words.Number(p[0].Amount))
	for _, part := range p[1:] {
		sum.WriteString(words.Term(part.Amount))
	}
	return sum.String()
}

// Run is neighbouring parts whose sources differ only in a number, such as a class's levels.
type Run struct {
	Part
	// Of is the parts that it stands for, if there are several.
	Of Parts
}

var numbered = regexp.MustCompile(`^(\D+) (\d+)(.*)$`)

// Runs folds a long sum into a few lines: "Paladin 1 to 50".
func (p Parts) Runs() (runs []Run) {
	const fewParts = 10
	long := len(p) > fewParts
	for len(p) > 0 {
		first, last, count := numbered.FindStringSubmatch(p[0].Source), "", 1
		for ; long && first != nil && count < len(p); count++ {
			next := numbered.FindStringSubmatch(p[count].Source)
			if next == nil || next[1] != first[1] || next[3] != first[3] {
				break
			}
			last = next[2]
		}
		run := Run{Part: p[0]}
		if count > 1 {
			run = Run{Part{first[1] + " " + first[2] + " to " + last + first[3], p[:count].Total()}, p[:count]}
		}
		runs, p = append(runs, run), p[count:]
	}
	return runs
}

// Working is "50 × 7" for a run of equal parts, the sum for unequal ones, and empty for one.
func (r Run) Working() string {
	switch {
	case len(r.Of) == 0:
		return ""
	case !slices.ContainsFunc(r.Of, func(part Part) bool { return part.Amount != r.Of[0].Amount }):
		return words.Number(len(r.Of)) + " × " + words.Number(r.Of[0].Amount)
	}
	return r.Of.Sum()
}

// Terms writes the parts as modifiers to a roll: " − 2 (missing Valor)".
func (p Parts) Terms() string {
	var terms strings.Builder
	for _, part := range p {
		terms.WriteString(words.Term(part.Amount) + " (" + part.Source + ")")
	}
	return terms.String()
}
