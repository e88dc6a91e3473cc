package solo

import (
	"fmt"
	"slices"

	"unbowed/rules/dice"
)

// Throw is the dice that a table is rolled with.
type Throw struct {
	Count int `json:"count"`
	Sides int `json:"sides"`
	// Digits reads two dice as tens and units, in place of adding them.
	Digits bool `json:"digits,omitempty"`
}

var d66 = Throw{Count: 2, Sides: 6, Digits: true}

// String writes "d8", "2d6" or "d66".
func (t Throw) String() string {
	switch {
	case t.Digits:
		return "d66"
	case t.Count == 1:
		return fmt.Sprintf("d%d", t.Sides)
	}
	return fmt.Sprintf("%dd%d", t.Count, t.Sides)
}

// throwFor tells the dice from the totals at the two ends of rows in order.
func throwFor(rows []Row) (throw Throw, known bool) {
	low, high := rows[0].Low, rows[len(rows)-1].High
	switch {
	case low == 1 && high >= 1 && high <= maxRows:
		return Throw{Count: 1, Sides: high}, true
	case low == 11 && high == 66:
		return d66, !slices.ContainsFunc(rows, func(r Row) bool { return !twoSixes(r.Low) || !twoSixes(r.High) })
	case low >= 2 && low <= 4 && high%low == 0 && slices.Contains([]int{4, 6, 8, 10, 12, 20}, high/low):
		return Throw{Count: low, Sides: high / low}, true
	}
	return Throw{}, false
}

func twoSixes(total int) bool { return total%10 >= 1 && total%10 <= 6 }

// after is the next total that the dice can show.
func (t Throw) after(total int) int {
	if t.Digits && total%10 == 6 {
		return total + 5
	}
	return total + 1
}

// dice are none for a throw that is not valid.
func (t Throw) dice() dice.Expr {
	written := fmt.Sprintf("%dd%d", t.Count, t.Sides)
	if t.Digits {
		written = t.String()
	}
	expression, _ := dice.Parse(written)
	return expression
}
