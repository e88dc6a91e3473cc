package dice

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// Expr is a dice expression such as 2d6+1. Its zero value rolls nothing.
type Expr struct {
	terms []Term
	// comment is what followed a #.
	comment string
	// repeats counts the separate totals asked for, or is 0.
	repeats int
}

// Terms lists the expression's terms in order.
func (e Expr) Terms() []Term {
	return slices.Clone(e.terms)
}

// Plus is the sum of two expressions.
func (e Expr) Plus(more Expr) Expr { return Expr{terms: slices.Concat(e.terms, more.terms)} }

// PlusNumber adds to the plain number that ends an expression, or gives it one.
func (e Expr) PlusNumber(n int) Expr {
	terms := slices.Clone(e.terms)
	if last := terms[len(terms)-1]; len(terms) > 1 && last == (Term{Sign: last.Sign, Count: last.Count}) {
		terms, n = terms[:len(terms)-1], n+last.Sign*last.Count
	}
	if n != 0 {
		terms = append(terms, Term{Sign: cmp.Compare(n, 0), Count: max(n, -n)})
	}
	return Expr{terms: terms}
}

// IsZero reports an expression that was never given.
func (e Expr) IsZero() bool {
	return len(e.terms) == 0
}

// Max is the highest total.
func (e Expr) Max() int { return e.bounds().high }

// Min is the lowest total.
func (e Expr) Min() int { return e.bounds().low }

// Middle is halfway between Min and Max.
func (e Expr) Middle() float64 { return float64(e.Min()+e.Max()) / 2 }

func (e Expr) bounds() (sum bounds) {
	for _, term := range e.terms {
		b := term.bounds()
		sum = bounds{sum.low + b.low, sum.high + b.high}
	}
	return sum
}

// Times is how many separate totals are asked for: 6 in 6x4d6kh3.
func (e Expr) Times() int { return max(1, e.repeats) }

// HasDice reports whether anything is rolled, unlike in "2+2".
func (e Expr) HasDice() bool {
	return slices.ContainsFunc(e.leaves(), func(t Term) bool { return t.Sides > 0 })
}

// Explodes reports dice that roll again on their highest face.
func (e Expr) Explodes() bool {
	return slices.ContainsFunc(e.leaves(), func(t Term) bool { return t.Explodes })
}

// leaves lists the dice and numbers, however deep in brackets and products.
func (e Expr) leaves() (all []Term) {
	for _, term := range e.terms {
		all = append(all, term.leaves()...)
	}
	return all
}

// String writes the expression in a form that is read back the same.
func (e Expr) String() string {
	var text strings.Builder
	if e.repeats > 0 {
		text.WriteString(strconv.Itoa(e.repeats) + "x")
	}
	for i, term := range e.terms {
		if term.Sign < 0 {
			text.WriteString("−")
		} else if i > 0 {
			text.WriteString("+")
		}
		text.WriteString(term.String())
	}
	if e.comment != "" {
		text.WriteString(" # " + e.comment)
	}
	return text.String()
}

// MarshalText stores the expression as it is written.
func (e Expr) MarshalText() ([]byte, error) {
	return []byte(e.String()), nil
}

// UnmarshalText reads an expression with one total.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = storedParser(string(text)).single()
	return err
}

// UnmarshalJSON also takes repeats, since a roll that waits for a real die is saved.
func (e *Expr) UnmarshalJSON(data []byte) error {
	var text *string
	err := json.Unmarshal(data, &text)
	if err != nil || text == nil {
		return err
	}
	*e, err = storedParser(*text).repeated()
	return err
}
