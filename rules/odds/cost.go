package odds

import "unbowed/rules/dice"

// cost is what a spread takes to work out, or a little more, so that a hard question is refused before any work.
type cost struct {
	steps float64
	// totals counts those that can come up, and span those from the lowest to the highest.
	totals, span float64
}

// stepsPerGap weighs the room for totals that cannot come up, which bounds the memory used.
const stepsPerGap = 20

func (c cost) with(other cost, span float64) cost {
	pairs := c.totals * other.totals
	totals := min(pairs, span)
	return cost{c.steps + other.steps + pairs + stepsPerGap*(span-totals), totals, span}
}

func (c cost) plus(other cost) cost { return c.with(other, c.span+other.span-1) }

// plusDice adds a term's dice one at a time.
func (c cost) plusDice(term dice.Term) cost {
	values := float64(term.Highest() - term.Lowest() + 1)
	for range term.Count {
		c = c.plus(cost{0, values, values})
	}
	return c
}

func sumCost(expr dice.Expr) cost {
	total := cost{0, 1, 1}
	for _, term := range expr.Terms() {
		if addsUp(term) {
			total = total.plusDice(term)
		} else {
			total = total.plus(termCost(term))
		}
	}
	return total
}

func termCost(term dice.Term) cost {
	span := float64(term.Span())
	switch {
	case term.Bracket != nil:
		return sumCost(*term.Bracket)
	case term.Product != nil:
		return termCost(term.Product.Left).with(termCost(term.Product.Right), span)
	case addsUp(term):
		return cost{0, 1, 1}.plusDice(term)
	case term.Keep < term.Count && term.Sides > 0:
		keep, values := float64(term.Keep), float64(term.Highest()-term.Lowest()+1)
		return cost{values * keep * float64(term.Count) * keep * values / 2, span, span}
	}
	return cost{span, span, span}
}

// addsUp reports dice that are simply summed.
func addsUp(term dice.Term) bool { return term.Sides > 0 && !term.Digits && term.Keep == term.Count }
