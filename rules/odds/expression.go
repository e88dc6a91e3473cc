// Package odds computes exact chances from the rules' own tables.
package odds

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/words"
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

// Expression gives the chance of each total of a dice expression. Of repeats, it gives those of one.
func Expression(expr dice.Expr) (Spread, error) {
	if sumCost(expr).steps > maxWork {
		return Spread{}, ErrTooMuchWork
	}
	return sumSpread(expr), nil
}

// Caveat says where an expression's odds stop, or what they are the odds of. Most have none.
func Caveat(expr dice.Expr) string {
	var said []string
	if expr.Explodes() {
		said = append(said, fmt.Sprintf("A die explodes at most %d times, so the odds stop at %s.", dice.MaxExplosions, words.Thousands(expr.Max())))
	}
	if expr.Times() > 1 {
		said = append(said, fmt.Sprintf("These are the odds of each of the %d totals.", expr.Times()))
	}
	return strings.Join(said, " ")
}

func sumSpread(expr dice.Expr) Spread {
	total := certain(0)
	for _, term := range expr.Terms() {
		if !addsUp(term) {
			total = total.plus(termSpread(term))
			continue
		}
		// One die at a time takes fewer steps than the whole term would.
		die := oneDie(term).signed(term.Sign)
		for range term.Count {
			total = total.plus(die)
		}
	}
	return total
}

func termSpread(term dice.Term) Spread {
	total := certain(0)
	switch {
	case term.Bracket != nil:
		total = sumSpread(*term.Bracket)
	case term.Product != nil:
		total = combine(termSpread(term.Product.Left), termSpread(term.Product.Right), term.Product.Of)
	case term.Sides == 0:
		total = certain(term.Count)
	case term.Digits:
		for range term.Count {
			total = combine(total, oneDie(term), func(before, digit int) int { return before*10 + digit })
		}
	case term.Keep < term.Count:
		total = kept(term)
	default:
		die := oneDie(term)
		for range term.Count {
			total = total.plus(die)
		}
	}
	return total.signed(term.Sign)
}

func certain(total int) Spread { return Spread{total, []float64{1}} }

// oneDie is the chance of each value of one of a term's dice, after rerolls and explosions.
func oneDie(term dice.Term) Spread {
	lowest := term.Lowest()
	faces := min(term.Sides, term.Highest()) - lowest + 1
	throw := slices.Repeat([]float64{1 / float64(faces)}, faces)
	if term.Once {
		again := float64(term.Reroll) / float64(faces*faces)
		clear(throw[:term.Reroll])
		for i := range throw {
			throw[i] += again
		}
	}
	if !term.Explodes {
		return Spread{lowest, throw}
	}
	chances, reached := make([]float64, term.Highest()-lowest+1), 1.0
	for explosions := range dice.MaxExplosions + 1 {
		for i, chance := range throw[:faces-1] {
			chances[explosions*term.Sides+i] = reached * chance
		}
		reached *= throw[faces-1]
	}
	chances[len(chances)-1] = reached
	return Spread{lowest, chances}
}

// possible lists the places of the totals that can come up.
func (s Spread) possible() (places []int) {
	for i, chance := range s.Chances {
		if chance > 0 {
			places = append(places, i)
		}
	}
	return places
}

func (s Spread) plus(other Spread) Spread {
	sum := Spread{s.Lowest + other.Lowest, make([]float64, len(s.Chances)+len(other.Chances)-1)}
	places := other.possible()
	for i, p := range s.Chances {
		if p == 0 {
			continue
		}
		for _, j := range places {
			sum.Chances[i+j] += p * other.Chances[j]
		}
	}
	return sum
}

// combine pairs every total of one spread with every total of another. The extremes must lie at the corners.
func combine(a, b Spread, of func(a, b int) int) Spread {
	aHigh, bHigh := a.Lowest+len(a.Chances)-1, b.Lowest+len(b.Chances)-1
	corners := []int{of(a.Lowest, b.Lowest), of(a.Lowest, bHigh), of(aHigh, b.Lowest), of(aHigh, bHigh)}
	lowest := slices.Min(corners)
	chances, places := make([]float64, slices.Max(corners)-lowest+1), b.possible()
	for _, i := range a.possible() {
		for _, j := range places {
			chances[of(a.Lowest+i, b.Lowest+j)-lowest] += a.Chances[i] * b.Chances[j]
		}
	}
	return Spread{lowest, chances}
}

func (s Spread) signed(sign int) Spread {
	if sign < 0 {
		s.Lowest = -(s.Lowest + len(s.Chances) - 1)
		slices.Reverse(s.Chances)
	}
	return s
}

// kept goes through a die's values from best to worst and asks how many of the dice
// not yet placed show each one, until enough are placed to fill the keep.
func kept(term dice.Term) Spread {
	die := oneDie(term).Chances
	if term.KeepLowest {
		slices.Reverse(die)
	}
	best := len(die) - 1
	sums := term.Keep*best + 1
	done := make([]float64, sums)
	open := grid(term.Keep, sums)
	open[0][0] = 1
	for value := best; value >= 0; value-- {
		next, worse := grid(term.Keep, sums), sum(die[:value])
		for placed, chances := range open {
			for showing, p := range binomial(term.Count-placed, die[value], worse) {
				counted, into := term.Keep-placed, done
				if showing < counted {
					counted, into = showing, next[placed+showing]
				}
				for sum, q := range chances[:placed*best+1] {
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

// binomial gives the chance of each number of successes in n tries, at odds of hit to miss.
func binomial(n int, hit, miss float64) []float64 {
	if hit > miss {
		chances := binomial(n, miss, hit)
		slices.Reverse(chances)
		return chances
	}
	// With at most 1,000 tries and a hit at most as likely as a miss, this stays above underflow.
	chances := make([]float64, n+1)
	chances[0] = math.Pow(miss/(hit+miss), float64(n))
	for k := range n {
		chances[k+1] = chances[k] * float64(n-k) / float64(k+1) * hit / miss
	}
	return chances
}
