package tables

import (
	"math"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/words"
)

var (
	// dieFirst is "d6 Night noises", and dieLast "Night noises (d6)" or "Roll d6 for the weather".
	dieFirst = words.NewPattern(`(?i)^\(?(` + dicePattern + `)\)?[ :.–—-]+(["“'‘]?\pL.*?):?$`)
	dieLast  = words.NewPattern(`(?i)^\pL.*(?: \(|: | [–—-] )(` + dicePattern + `)\)?:?$|^roll (?:an? )?(` + dicePattern + `)\b[^.]*$`)
	leadsIn  = words.NewPattern(`(?:\.\.\.|[…:?])$`)
)

// titleOf reads a line that may be a title that names its die. Without one, the die is blank.
func titleOf(l line) (name, die string) {
	if match := dieFirst().FindStringSubmatch(l.whole); match != nil && !l.bulleted {
		return match[2], match[1]
	}
	if match := dieLast().FindStringSubmatch(l.whole); match != nil && !l.bulleted {
		return strings.TrimSuffix(l.whole, ":"), match[1] + match[2]
	}
	return "", ""
}

func namesDie(l line) bool {
	_, die := titleOf(l)
	return die != ""
}

// totalsOf is how many different totals a title's die shows, or 0.
func totalsOf(title line) int {
	_, die := titleOf(title)
	throw, mistake := dice.Parse(die)
	switch {
	case mistake != nil:
		return 0
	case throw.Terms()[0].Digits:
		return int(math.Pow(d6Faces, float64(throw.Terms()[0].Count)))
	}
	return throw.Max() - throw.Min() + 1
}

// isTitle tells the first of some lines from an entry such as "d6 goblins": it stands out, or has just so many lines under it.
func isTitle(lines []line) bool {
	if len(lines) < 2 || !namesDie(lines[0]) {
		return false
	}
	title, next, end := lines[0], lines[1], 1+totalsOf(lines[0])
	standsOut := !title.indented && (next.indented || next.bulleted)
	fits := end > 1 && (end == len(lines) || (end < len(lines) && namesDie(lines[end])))
	return standsOut || (leadsIn().MatchString(title.whole) && !leadsIn().MatchString(next.whole)) || (!namesDie(next) && (fits || next.marked && next.from == 1))
}

// firstTitle finds where the first table under such a title starts, or gives -1.
func firstTitle(lines []line) int {
	for i, l := range lines {
		if l.marked {
			break
		}
		if (i == 0 || l.afterBlank) && isTitle(lines[i:]) {
			return i
		}
	}
	return -1
}

// isLoneTitle reports a text whose first line, and no other, starts with a die that has no count, as titles do.
func isLoneTitle(lines []line) bool {
	return len(lines) > 2 && dieFirst().MatchString(lines[0].whole) && !isTotals(lines[0].whole[:1]) && namesDie(lines[0]) && count(lines, namesDie) == 1
}

// readTitled reads tables that follow one another, the first of which starts at once.
func (r *Reading) readTitled(lines []line) {
	for len(lines) > 0 {
		end := titledEnd(lines)
		body := lines[1:end]
		if body[0].numbered() && (body[0].marked || isNumbered(body)) {
			body = body[:tableEnd(body)]
		}
		d, err := titledDraft(lines[0], body)
		r.keep([]draft{d}, err)
		// Numbered tables may follow under titles of another sort.
		r.readNumbered(lines[1+len(body):end], "")
		lines = lines[end:]
	}
}

// titledEnd finds the next title. While the die still has faces, only one that stands out as the first did will do.
func titledEnd(lines []line) int {
	first, full := lines[1], 1+totalsOf(lines[0])
	for i := 2; i < len(lines)-1; i++ {
		l := lines[i]
		outdented := first.bulleted || (first.indented && !l.indented)
		startsOver := first.marked && lines[i+1].marked && lines[i+1].from == first.from
		setApart := leadsIn().MatchString(l.whole) || (l.afterBlank && !lines[2].afterBlank)
		if namesDie(l) && (i >= full || outdented || startsOver || setApart) {
			return i
		}
	}
	return len(lines)
}

func titledDraft(title line, body []line) (draft, error) {
	name, die := titleOf(title)
	d := draft{title: name, heading: die}
	if slices.ContainsFunc(body, func(l line) bool { return l.marked }) || isNumbered(body) {
		if !body[0].numbered() {
			return d, noNumber(body[0].at, body[0].whole)
		}
		numbered, err := numberedDraft(body, "")
		d.rows = numbered.rows
		return d, err
	}
	if totals := totalsOf(title); totals > 0 && totals != len(body) {
		return d, mistake(title.at, "its title names %s, which needs %d entries, and it has %d", die, totals, len(body))
	}
	d.rows = unnumbered(body)
	return d, nil
}
