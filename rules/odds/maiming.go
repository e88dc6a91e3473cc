package odds

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
)

// Maiming holds the chances of one roll on the Maiming table, with all the
// further rolls that it calls for.
type Maiming struct {
	// Results is the chance of each row at least once.
	Results  map[ruleset.MaimingID]float64
	NoInjury float64
	// Blind and BothHands are the chances of ending the roll that way.
	Blind, BothHands float64
}

// maxBodies bounds the combinations of injuries that have a limit; the standard table has 12.
const maxBodies = 64

// maxTableWork bounds the multiplications of one table's odds, to a small part of a second.
const maxTableWork = 100_000_000

// tooComplex is ErrTooMuchWork, in words that fit a table.
type tooComplex struct{}

var errTangled error = tooComplex{}

func (tooComplex) Error() string {
	return "the odds of this Maiming table would take too long to work out; it has too many rows with a limit or with more_rolls"
}

func (tooComplex) Unwrap() error { return ErrTooMuchWork }

// Maimings works out the table for a character as already injured.
func Maimings(rs *ruleset.Ruleset, c character.Character) (Maiming, error) {
	t, start := table{rs: rs, bodies: 1, work: new(int)}, 0
	for _, row := range rs.Maimings {
		t.strides = append(t.strides, t.bodies)
		start += min(c.Suffered(row.ID), row.Limit) * t.bodies
		if t.bodies *= row.Limit + 1; t.bodies > maxBodies {
			return Maiming{}, errTangled
		}
	}
	odds := Maiming{Results: make(map[ruleset.MaimingID]float64)}
	for _, row := range rs.Maimings {
		avoided := sum(t.roll(func(r ruleset.Maiming) bool { return r.ID == row.ID })[start])
		if odds.Results[row.ID] = 1 - avoided; odds.Results[row.ID] < 1e-12 {
			odds.Results[row.ID] = 0
		}
	}
	odds.NoInjury = sum(t.roll(ruleset.Maiming.Injures)[start])
	for body, chance := range t.roll(func(ruleset.Maiming) bool { return false })[start] {
		if t.atLimit(body, func(r ruleset.Maiming) bool { return r.AtLimit.NoSight }) {
			odds.Blind += chance
		}
		if t.atLimit(body, func(r ruleset.Maiming) bool { return r.LeftHand }) &&
			t.atLimit(body, func(r ruleset.Maiming) bool { return r.RightHand }) {
			odds.BothHands += chance
		}
	}
	if t.exhausted() {
		return Maiming{}, errTangled
	}
	return odds, nil
}

// table numbers each body: each combination of the injuries that cause rerolls.
type table struct {
	rs      *ruleset.Ruleset
	bodies  int
	strides []int
	work    *int
}

func (t table) exhausted() bool { return *t.work > maxTableWork }

// moves holds the chance of going from each body to each other.
type moves [][]float64

func (t table) has(body, row int) int {
	return body / t.strides[row] % (t.rs.Maimings[row].Limit + 1)
}

func (t table) atLimit(body int, matters func(ruleset.Maiming) bool) bool {
	for i, row := range t.rs.Maimings {
		if matters(row) && t.has(body, i) < max(1, row.Limit) {
			return false
		}
	}
	return slices.ContainsFunc(t.rs.Maimings, matters)
}

// roll gives the moves of a whole roll in which no avoided row comes up. Rolls
// nest without bound, so it repeats the sum until the last digit stops moving.
func (t table) roll(avoided func(ruleset.Maiming) bool) moves {
	nested := moves(grid(t.bodies, t.bodies))
	for range 1000 {
		deeper := t.die(avoided, nested, true)
		if slices.EqualFunc(deeper, nested, slices.Equal) {
			break
		}
		nested = deeper
	}
	return t.die(avoided, nested, false)
}

func (t table) die(avoided func(ruleset.Maiming) bool, further moves, isNested bool) moves {
	// A row costs about this many multiplications before it rolls anything more.
	const overhead = 100
	result := moves(grid(t.bodies, t.bodies))
	for body, chances := range result {
		if t.exhausted() {
			break
		}
		faces := 0.0
		for i, row := range t.rs.Maimings {
			*t.work += overhead + t.bodies*(1+row.MoreRolls*t.bodies)
			if t.rs.Rerolls(row, t.has(body, i), isNested) {
				continue
			}
			if faces++; avoided(row) {
				continue
			}
			after := make([]float64, t.bodies)
			after[body+min(row.Limit, 1)*t.strides[i]] = 1
			for range row.MoreRolls {
				after = further.from(after)
			}
			for to, chance := range after {
				chances[to] += chance
			}
		}
		for to := range chances {
			chances[to] /= faces
		}
	}
	return result
}

func (m moves) from(bodies []float64) []float64 {
	after := make([]float64, len(bodies))
	for body, p := range bodies {
		for to, q := range m[body] {
			after[to] += p * q
		}
	}
	return after
}

func sum(chances []float64) float64 {
	total := 0.0
	for _, chance := range chances {
		total += chance
	}
	return total
}
