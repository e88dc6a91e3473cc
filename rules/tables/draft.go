package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
)

// draft is a table as it was found, before its numbers are checked.
type draft struct {
	// title stands above it, and heading over its column of totals. Either may name the dice.
	title, heading string
	// subject is the heading over its results.
	subject string
	rows    []row
}

// row is an entry with its line. Its totals are blank in a list of equally likely entries.
type row struct {
	Entry
	line   int
	totals string
}

const dicePattern = `\d{0,3}[dw](?:\d{1,4}|%|f\b)(?:k[hl]?\d)?`

var (
	namedDice = words.NewPattern(`(?i)(?:^|[^\pL\d])(` + dicePattern + `(?: ?[-+−] ?(?:` + dicePattern + `|\d+\b))*)(?:$|[^\pL\d])`)
	rollWord  = words.NewPattern(`(?i)^(?:|#|%|d|n[or]?\.?|.*\b(?:rolls?|die|dice|result|range|number|count|total|score|wurf)\b.*)$`)
)

// namedDice gives those that the heading or else the title names, or none.
func (d draft) namedDice() (dice.Expr, error) {
	for _, text := range []string{d.heading, d.title} {
		match := namedDice().FindStringSubmatch(text)
		if match == nil {
			continue
		}
		written := strings.ToLower(match[1])
		// Over totals that start at 11, even 1d66 means digits.
		if strings.HasPrefix(written, "1d66") && strings.HasPrefix(d.rows[0].totals, "11") {
			written = written[1:]
		}
		named, err := dice.Parse(written)
		if err != nil {
			return dice.Expr{}, mistake(d.rows[0].line, "%s", err)
		}
		return named, nil
	}
	return dice.Expr{}, nil
}

func (d draft) finish() (Table, error) {
	if len(d.rows) > maxEntries {
		return Table{}, mistake(d.rows[maxEntries].line, "a table can have at most %d entries", maxEntries)
	}
	throw, err := d.namedDice()
	if err != nil {
		return Table{}, err
	}
	rows, err := d.numbered(throw)
	if err == nil {
		err = checkEntries(rows)
	}
	if err == nil && throw.IsZero() {
		throw, err = diceFor(rows)
	}
	if err == nil {
		err = checkCover(rows, throw)
	}
	if err != nil {
		return Table{}, err
	}
	table := Table{Name: cmp.Or(d.title, d.subject), Dice: throw}
	for _, r := range rows {
		table.Entries = append(table.Entries, r.Entry)
	}
	return table, nil
}

// numbered gives the rows their totals, in order: a table printed in two columns is copied out of it.
func (d draft) numbered(named dice.Expr) ([]row, error) {
	rows, next := slices.Clone(d.rows), 1
	if !named.IsZero() {
		next = named.Min()
	}
	for i := range rows {
		r := &rows[i]
		// A closing bar is a border in a typed line, so one from a cell would not outlast an edit.
		r.Text = strings.TrimRight(r.Text, "| ")
		if r.totals == "" {
			r.From, r.To, next = next, next, after(next, named)
			continue
		}
		var ok bool
		r.From, r.To, ok = readTotals(r.totals, !named.IsZero() && named.Min() <= 0)
		switch {
		case !ok:
			return nil, mistake(r.line, "%s is not a number or a range", words.Quote(r.totals))
		case named.IsZero() && (r.From == openBelow || r.To == openAbove):
			return nil, mistake(r.line, "%s has no end; name the dice in a heading, such as 2d6", words.Quote(r.totals))
		case r.From == openBelow:
			r.From = min(named.Min(), r.To)
		case r.To == openAbove:
			r.To = max(named.Max(), r.From)
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(a.From, b.From) })
	return rows, nil
}

func checkEntries(rows []row) error {
	for _, r := range rows {
		if r.To < r.From {
			return mistake(r.line, "the range %s runs backward", r.Totals())
		}
		if err := character.CheckName("entry", r.Text); err != nil {
			return mistake(r.line, "%s", err)
		}
	}
	return nil
}

// diceFor tells the dice from the totals at the two ends.
func diceFor(rows []row) (dice.Expr, error) {
	first, last := rows[0], rows[len(rows)-1]
	low, high := first.From, last.To
	switch {
	case low < 1:
		return dice.Expr{}, mistake(first.line, "no die shows %s; name the dice in a heading, such as 4dF", words.Number(low))
	case high > maxEntries:
		return dice.Expr{}, mistake(last.line, "no die goes past %d", maxEntries)
	case (low == 11 && high == 66) || (low == 111 && high == 666):
		return dice.Parse(fmt.Sprintf("d%d", high))
	case low >= 2 && low <= 4 && high%low == 0 && slices.Contains([]int{4, 6, 8, 10, 12, 20}, high/low):
		return dice.Parse(fmt.Sprintf("%dd%d", low, high/low))
	}
	return dice.Parse(fmt.Sprintf("1d%d", high))
}

// checkCover refuses a gap, an overlap, and a total that the dice never show.
func checkCover(rows []row, throw dice.Expr) error {
	next := throw.Min()
	for i, r := range rows {
		switch {
		case i > 0 && r.From <= rows[i-1].To:
			return mistake(r.line, "%s overlaps %s on line %d", r.Totals(), rows[i-1].Totals(), rows[i-1].line)
		case r.From > next && next <= throw.Max():
			return mistake(r.line, "there is a gap before it, with no entry for %s", Entry{From: next, To: r.From - 1}.Totals())
		case !shows(throw, r.From):
			return mistake(r.line, "%s never shows %s", throw, words.Number(r.From))
		case !shows(throw, r.To):
			return mistake(r.line, "%s never shows %s", throw, words.Number(r.To))
		}
		next = after(r.To, throw)
	}
	if next <= throw.Max() {
		return mistake(rows[len(rows)-1].line, "the table ends here, but %s has no entry for %s", throw, Entry{From: next, To: throw.Max()}.Totals())
	}
	return nil
}

func shows(throw dice.Expr, total int) bool {
	if total < throw.Min() || total > throw.Max() {
		return false
	}
	return !throw.Terms()[0].Digits || !strings.ContainsAny(words.Number(total), "0789")
}

// after is the next total that the dice can show.
func after(total int, throw dice.Expr) int {
	total++
	for total < throw.Max() && !shows(throw, total) {
		total++
	}
	return total
}
