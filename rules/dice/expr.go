package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/words"
)

// Expr is a dice expression such as 2d6+1. Its zero value rolls nothing.
type Expr struct{ terms []Term }

// Term is a group of like dice, or a plain number when Sides is 0.
type Term struct {
	Sign       int // +1 or −1
	Count      int // of dice, or the plain number
	Sides      int
	Keep       int // how many of the dice count
	KeepLowest bool
	RerollOnes bool
}

// Result is an expression as it was rolled.
type Result struct {
	Total int
	// Working shows each face, in brackets if it did not count: "4d6kh3 [5, (1), 4, 4] + 1".
	Working string
	// Natural is the face of the d20, if exactly one counted.
	Natural int
}

// Terms lists the expression's terms in order.
func (e Expr) Terms() []Term {
	return slices.Clone(e.terms)
}

// Plus is the sum of two expressions.
func (e Expr) Plus(more Expr) Expr { return Expr{slices.Concat(e.terms, more.terms)} }

// IsZero reports an expression that was never given.
func (e Expr) IsZero() bool {
	return len(e.terms) == 0
}

// Max is the highest total.
func (e Expr) Max() int { return e.extreme(1) }

// Min is the lowest total.
func (e Expr) Min() int { return e.extreme(-1) }

func (e Expr) extreme(direction int) int {
	total := 0
	for _, term := range e.terms {
		switch {
		case term.Sides == 0:
			total += term.Sign * term.Count
		case term.Sign == direction:
			total += term.Sign * term.Keep * term.Sides
		default:
			total += term.Sign * term.Keep * term.Lowest()
		}
	}
	return total
}

// Lowest is the lowest face that can stand.
func (t Term) Lowest() int {
	if t.RerollOnes {
		return 2
	}
	return 1
}

// Roll rolls the terms from left to right. A rerolled one is followed at once
// by the die that replaces it.
func (e Expr) Roll(source Source) (Result, error) {
	var result Result
	d20s := 0
	for i, term := range e.terms {
		sum, faces, err := term.roll(source)
		if err != nil {
			return Result{}, err
		}
		result.Total += term.Sign * sum
		if term.Sides == 20 {
			d20s += term.Keep
			result.Natural = sum
		}
		switch {
		case i > 0 && term.Sign > 0:
			result.Working += " + "
		case i > 0:
			result.Working += " − "
		case term.Sign < 0:
			result.Working += "−"
		}
		result.Working += term.String() + faces
	}
	if d20s != 1 {
		result.Natural = 0
	}
	return result, nil
}

func (t Term) roll(source Source) (sum int, shown string, err error) {
	if t.Sides == 0 {
		return t.Count, "", nil
	}
	var faces, standing []int
	for len(standing) < t.Count {
		face, err := source.Roll(t.Sides)
		if err != nil {
			return 0, "", err
		}
		if face >= t.Lowest() {
			standing = append(standing, len(faces))
		}
		faces = append(faces, face)
	}
	slices.SortStableFunc(standing, func(a, b int) int {
		if t.KeepLowest {
			return faces[a] - faces[b]
		}
		return faces[b] - faces[a]
	})
	texts := make([]string, len(faces))
	for i, face := range faces {
		texts[i] = "(" + strconv.Itoa(face) + ")"
	}
	for _, i := range standing[:t.Keep] {
		sum += faces[i]
		texts[i] = strconv.Itoa(faces[i])
	}
	return sum, " [" + strings.Join(texts, ", ") + "]", nil
}

// String writes the term without its sign.
func (t Term) String() string {
	if t.Sides == 0 {
		return strconv.Itoa(t.Count)
	}
	text := fmt.Sprintf("d%d", t.Sides)
	if t.Count > 1 {
		text = strconv.Itoa(t.Count) + text
	}
	if t.RerollOnes {
		text += "r1"
	}
	switch {
	case t.Keep == t.Count:
		return text
	case t.KeepLowest:
		return fmt.Sprintf("%skl%d", text, t.Keep)
	}
	return fmt.Sprintf("%skh%d", text, t.Keep)
}

// String writes the expression in a form that Parse reads back.
func (e Expr) String() string {
	var text strings.Builder
	for i, term := range e.terms {
		if term.Sign < 0 {
			text.WriteString("−")
		} else if i > 0 {
			text.WriteString("+")
		}
		text.WriteString(term.String())
	}
	return text.String()
}

// String writes the working, and the total if there was anything to add up.
func (r Result) String() string {
	total := words.Number(r.Total)
	if !strings.Contains(r.Working, ",") && strings.Count(r.Working, " ") <= 1 && r.Total > 0 {
		return r.Working
	}
	return r.Working + " = " + total
}

// MarshalText stores the expression as it is written.
func (e Expr) MarshalText() ([]byte, error) {
	return []byte(e.String()), nil
}

// UnmarshalText reads a stored expression.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}
