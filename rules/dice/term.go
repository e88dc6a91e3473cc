package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Term is a group of like dice. When Sides is 0 it is a Bracket, a Product, or else a plain number.
type Term struct {
	Sign       int // +1 or −1
	Count      int // of dice, or the plain number
	Sides      int
	Keep       int // how many of the dice count
	KeepLowest bool
	// RerollOnes is true when Reroll is 1 and lasts until the ones are gone.
	RerollOnes bool
	// Reroll is the highest face that is rolled again: until it is gone, or only Once.
	Reroll int
	Once   bool
	// Explodes makes a highest face roll again and add, at most MaxExplosions times.
	Explodes bool
	// Digits reads the dice as the digits of one number.
	Digits  bool
	Bracket *Expr
	Product *Product

	label string
}

// Product multiplies two terms, or divides the left by the right.
type Product struct {
	Left, Right Term
	Divides     bool
}

// Of is the product of two totals. Division rounds down.
func (p Product) Of(left, right int) int {
	if !p.Divides {
		return left * right
	}
	if left%right != 0 && (left < 0) != (right < 0) {
		return left/right - 1
	}
	return left / right
}

func (p Product) symbol() string {
	if p.Divides {
		return "/"
	}
	return "×"
}

// Lowest is the lowest face that can stand.
func (t Term) Lowest() int {
	switch {
	case t.Sides == Fudge:
		return -1
	case t.Once:
		return 1
	case t.RerollOnes:
		return 2
	}
	return t.Reroll + 1
}

// Highest is the most that one of the dice can come to.
func (t Term) Highest() int {
	switch {
	case t.Sides == Fudge:
		return 1
	case t.Explodes:
		return t.Sides * (MaxExplosions + 1)
	}
	return t.Sides
}

// Span is how many whole numbers lie from the term's lowest total to its highest.
func (t Term) Span() int {
	b := t.bounds()
	return b.high - b.low + 1
}

type bounds struct{ low, high int }

func (t Term) bounds() bounds {
	b := t.unsignedBounds()
	if t.Sign < 0 {
		return bounds{-b.high, -b.low}
	}
	return b
}

func (t Term) unsignedBounds() bounds {
	switch {
	case t.Bracket != nil:
		return t.Bracket.bounds()
	case t.Product != nil:
		// No divisor can be 0, so the extremes lie at the corners.
		p := t.Product
		l, r := p.Left.bounds(), p.Right.bounds()
		a, b, c, d := p.Of(l.low, r.low), p.Of(l.low, r.high), p.Of(l.high, r.low), p.Of(l.high, r.high)
		return bounds{min(a, b, c, d), max(a, b, c, d)}
	case t.Sides == 0:
		return bounds{t.Count, t.Count}
	case t.Digits:
		ones := number(strings.Repeat("1", t.Count))
		return bounds{ones, ones * t.Sides}
	}
	return bounds{t.Keep * t.Lowest(), t.Keep * t.Highest()}
}

func (t Term) leaves() []Term {
	switch {
	case t.Bracket != nil:
		return t.Bracket.leaves()
	case t.Product != nil:
		return append(t.Product.Left.leaves(), t.Product.Right.leaves()...)
	}
	return []Term{t}
}

// String writes the term without its sign.
func (t Term) String() string {
	if t.label == "" {
		return t.unlabelled()
	}
	return t.unlabelled() + "[" + t.label + "]"
}

func (t Term) minus() string {
	if t.Sign < 0 {
		return "−"
	}
	return ""
}

func (t Term) unlabelled() string {
	switch {
	case t.Bracket != nil:
		return "(" + t.Bracket.String() + ")"
	case t.Product != nil:
		p := t.Product
		return p.Left.String() + p.symbol() + p.Right.minus() + p.Right.String()
	case t.Sides == 0:
		return strconv.Itoa(t.Count)
	case t.Digits:
		return "d" + strings.Repeat("6", t.Count)
	}
	text := Name(t.Sides)
	// Without its count, a die of 66 sides would be read as digits.
	if t.Count > 1 || t.Sides == 66 || t.Sides == 666 {
		text = strconv.Itoa(t.Count) + text
	}
	return text + t.modifiers()
}

func (t Term) modifiers() (text string) {
	if t.Once {
		text = fmt.Sprintf("ro%d", t.Reroll)
	} else if t.Lowest() > 1 {
		text = fmt.Sprintf("r%d", t.Lowest()-1)
	}
	if t.Explodes {
		text += "!"
	}
	switch {
	case t.Keep == t.Count:
		return text
	case t.KeepLowest:
		return fmt.Sprintf("%skl%d", text, t.Keep)
	}
	return fmt.Sprintf("%skh%d", text, t.Keep)
}
