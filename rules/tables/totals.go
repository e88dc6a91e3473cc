package tables

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"unbowed/rules/words"
)

// The ends of "6 or less" and "10+", until the dice tell where they lie.
const (
	openBelow = math.MinInt32
	openAbove = math.MaxInt32
)

const (
	dashPattern   = `[-‐‑‒–—―−~]`
	numberPattern = `[-+−–]?\d{1,6}`
	totalsPattern = `(?:(?:≤|<=?|≥|>=?|up to) ?` + numberPattern + `|` + numberPattern +
		`(?:(?: ?` + dashPattern + `{1,2} ?| to | ?\.\.\.? ?)` + numberPattern + `|(?:(?:, ?|/| or )\d{1,6})+|\+| (?:or|and) (?:` + lessPattern + `|` + morePattern + `))?)`
	lessPattern = `less|lower|fewer|under|below`
	morePattern = `more|higher|greater|over|above|up`
)

var (
	totalsCell = words.NewPattern(`(?i)^[(\[]?(` + totalsPattern + `-?)%?[.:)\]]?$`)
	spanned    = words.NewPattern(`(?i)^(` + numberPattern + `)(?: ?` + dashPattern + `{1,2}? ?| to | ?\.\.\.? ?)(` + numberPattern + `)$`)
	oneNumber  = words.NewPattern(numberPattern)
	lowerEnd   = words.NewPattern(`(?i)^(?:≤|<|up to)|(?:-|` + lessPattern + `)$`)
	upperEnd   = words.NewPattern(`(?i)^(?:≥|>)|(?:\+|` + morePattern + `)$`)
	strictEnd  = words.NewPattern(`^[<>][^=]`)
	signs      = strings.NewReplacer("−", "-", "–", "-")
)

// readTotals reads "3", "1-3", "1, 2", "96-00", "10+" or "6 or less". With zeroShows, a 0 is no ten.
func readTotals(text string, zeroShows bool) (from, to int, ok bool) {
	cell := totalsCell().FindStringSubmatch(text)
	if cell == nil {
		return 0, 0, false
	}
	text = cell[1]
	read := func(digits string) int {
		n, _ := strconv.Atoi(signs.Replace(digits)) // The pattern lets only numbers through.
		if zeroShows {
			return n
		}
		return cmp.Or(map[string]int{"0": 10, "00": 100, "000": 1000}[digits], n)
	}
	if ends := spanned().FindStringSubmatch(text); ends != nil {
		return read(ends[1]), read(ends[2]), true
	}
	numbers, beyond := oneNumber().FindAllString(text, -1), 0
	if strictEnd().MatchString(text) {
		beyond = 1
	}
	from = read(numbers[0])
	switch {
	case lowerEnd().MatchString(text):
		return openBelow, from - beyond, len(numbers) == 1
	case upperEnd().MatchString(text):
		return from + beyond, openAbove, len(numbers) == 1
	}
	for i, digits := range numbers {
		if read(digits) != from+i {
			return 0, 0, false
		}
	}
	return from, from + len(numbers) - 1, true
}

func isTotals(text string) bool { return totalsCell().MatchString(text) }
