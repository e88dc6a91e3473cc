package ruleset

import (
	"fmt"
	"strconv"
	"strings"

	"unbowed/rules/valid"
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
func covers(key string, ranges []Range, sides int) error {
	next, problem := 1, ""
	for _, r := range ranges {
		switch {
		case r.High < r.Low:
			problem = fmt.Sprintf("has a range that runs backwards, %s", r)
		case r.Low > next:
			problem = fmt.Sprintf("has a gap: the range %s should start at %d", r, next)
		case r.Low < next:
			problem = fmt.Sprintf("has an overlap: the range %s should start at %d", r, next)
		}
		if next = r.High + 1; problem != "" {
			return valid.Need(false, key, key+" "+problem)
		}
	}
	return valid.Need(next == sides+1, key, fmt.Sprintf("the ranges of %s should end at %d, not %d", key, sides, next-1))
}

// Share is the part of a die's faces that the range covers.
func (r Range) Share(sides int) float64 {
	covered := 0
	for face := 1; face <= sides; face++ {
		if r.Has(face) {
			covered++
		}
	}
	return float64(covered) / float64(sides)
}
