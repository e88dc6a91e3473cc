// Package tally holds a number together with the parts that make it, so that
// the sum and its explanation cannot disagree.
package tally

import (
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

// Terms writes the parts as modifiers to a roll: " − 2 (missing Valor)".
func (p Parts) Terms() string {
	var terms strings.Builder
	for _, part := range p {
		terms.WriteString(words.Term(part.Amount) + " (" + part.Source + ")")
	}
	return terms.String()
}
