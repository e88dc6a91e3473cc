package ruleset

import (
	"fmt"
	"strconv"
	"strings"

	"unbowed/rules/words"
)

// Range is a run of faces on a table, both ends included.
type Range struct{ Low, High int }

// Has reports whether the face falls in the range.
func (r Range) Has(face int) bool { return r.Low <= face && face <= r.High }

// Chance is how often a die with that many sides lands in the range.
func (r Range) Chance(sides int) float64 { return float64(r.High-r.Low+1) / float64(sides) }

// String writes "51–74", or "100" for one face.
func (r Range) String() string {
	if r.Low == r.High {
		return strconv.Itoa(r.Low)
	}
	return fmt.Sprintf("%d–%d", r.Low, r.High)
}

// UnmarshalText reads "51-74" or "100".
func (r *Range) UnmarshalText(text []byte) (err error) {
	low, high, isRun := strings.Cut(strings.Replace(string(text), "–", "-", 1), "-")
	if !isRun {
		high = low
	}
	if r.Low, err = words.ParseNumber(low); err != nil {
		return err
	}
	r.High, err = words.ParseNumber(high)
	return err
}

// covers refuses ranges that leave a gap in the die or overlap.
func covers(ranges []Range, sides int) error {
	next := 1
	for _, r := range ranges {
		if r.Low != next || r.High < r.Low {
			return fmt.Errorf("the range %s should start at %d", r, next)
		}
		next = r.High + 1
	}
	if next != sides+1 {
		return fmt.Errorf("the ranges should end at %d", sides)
	}
	return nil
}
