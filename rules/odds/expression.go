// Package odds computes exact chances from the rules' own tables.
package odds

import (
	"errors"
	"slices"

	"unbowed/rules/dice"
)

// maxWork is the most multiplications spent on one question: under a second.
const maxWork = 200_000_000

// ErrTooMuchWork refuses a question that would take too long.
var ErrTooMuchWork = errors.New("working out those odds would take over 200 million steps; try fewer dice or sides")

// Spread is the chance of each total, from Lowest up.
type Spread struct {
	Lowest  int
	Chances []float64
}

// Mean is the average total.
func (s Spread) Mean() float64 {
	mean := 0.0
	for i, chance := range s.Chances {
		mean += float64(s.Lowest+i) * chance
	}
	return mean
}

// Expression gives the chance of each total of a dice expression.
func Expression(expr dice.Expr) (Spread, error) {
	if work(expr) > maxWork {
		return Spread{}, ErrTooMuchWork
	}
	total := Spread{Chances: []float64{1}}
	for _, term := range expr.Terms() {
		switch {
		case term.Sides == 0:
			total.Lowest += term.Sign * term.Count
		case term.Keep < term.Count:
			total = total.plus(kept(term).signed(term.Sign))
		default:
			die := oneDie(term).signed(term.Sign)
			for range term.Count {
				total = total.plus(die)
			}
		}
	}
	return total, nil
}

// work counts the multiplications that Expression would do, or a few more.
func work(expr dice.Expr) float64 {
	steps, totals := 0.0, 1.0
	for _, term := range expr.Terms() {
		count, keep, sides := float64(term.Count), float64(term.Keep), float64(term.Sides)
		if term.Keep < term.Count && term.Sides > 0 {
			steps += sides*keep*count*keep*sides/2 + totals*keep*sides
		} else {
			steps += count * sides * (totals + count*sides/2)
		}
		totals += keep * sides
	}
	return steps
}

func oneDie(term dice.Term) Spread {
	faces := term.Sides - term.Lowest() + 1
	return Spread{term.Lowest(), slices.Repeat([]float64{1 / float64(faces)}, faces)}
}

func (s Spread) plus(other Spread) Spread {
	sum := Spread{s.Lowest + other.Lowest, make([]float64, len(s.Chances)+len(other.Chances)-1)}
	for i, p := range s.Chances {
		for j, q := range other.Chances {
			sum.Chances[i+j] += p * q
		}
	}
	return sum
}

func (s Spread) signed(sign int) Spread {
	if sign < 0 {
		s.Lowest = -(s.Lowest + len(s.Chances) - 1)
		slices.Reverse(s.Chances)
	}
	return s
}

// kept goes through the faces from best to worst and asks how many of the dice
// not yet placed show each one, until enough are placed to fill the keep.
func kept(term dice.Term) Spread {
	faces := term.Sides - term.Lowest() + 1
	sums := term.Keep*(faces-1) + 1
	done := make([]float64, sums)
	open := grid(term.Keep, sums)
	open[0][0] = 1
	for value := faces - 1; value >= 0; value-- {
		next := grid(term.Keep, sums)
		for placed, chances := range open {
			for showing, p := range binomial(term.Count-placed, 1/float64(value+1)) {
				counted, into := term.Keep-placed, done
				if showing < counted {
					counted, into = showing, next[placed+showing]
				}
				for sum, q := range chances[:placed*(faces-1)+1] {
					into[sum+counted*value] += p * q
				}
			}
		}
		open = next
	}
	if term.KeepLowest {
		slices.Reverse(done)
	}
	return Spread{term.Keep * term.Lowest(), done}
}

func grid(rows, columns int) [][]float64 {
	cells := make([][]float64, rows)
	for i := range cells {
		cells[i] = make([]float64, columns)
	}
	return cells
}

// binomial gives the chance of each number of successes in n tries.
func binomial(n int, p float64) []float64 {
	chances := make([]float64, n+1)
	if p == 1 {
		chances[n] = 1
		return chances
	}
	// With at most 1,000 tries and p at most a half, this stays above underflow.
	chances[0] = 1
	for range n {
		chances[0] *= 1 - p
	}
	for k := range n {
		chances[k+1] = chances[k] * float64(n-k) / float64(k+1) * p / (1 - p)
	}
	return chances
}
