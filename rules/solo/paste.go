package solo

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// LineError is a mistake in a pasted table. Lines count from 1, blank ones included.
type LineError struct {
	Line  int
	Cause string
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// line is one that was pasted, read both as plain words and as a numbered row.
type line struct {
	at    int
	whole string
	row   Row
	// numbered lines start with a number; marked ones set it off, as "3 goblins" does not.
	numbered, marked bool
}

func (l line) mistake(format string, args ...any) error {
	return LineError{l.at, fmt.Sprintf(format, args...)}
}

var (
	bullet = regexp.MustCompile(`^(?:[•◦▪‣·●○■\x{f0b7}] ?|[-–—*+] )`)
	// ruler is a line drawn across, such as the one under the head of a Markdown table.
	ruler   = regexp.MustCompile(`^[-–—=_|:+*• ]*$`)
	heading = regexp.MustCompile(`(?i)^(?:roll )?\(?(?:\d?d(?:\d+|%)|roll|die|dice)\)?(?:$|[ :|])`)
	numbers = regexp.MustCompile(`^[(\[]?(\d{1,6})(?:(?: ?[-–—−‑] ?| to |\.\.|, ?)(\d{1,6}))?( ?[.:)\]|=]+(?: |$)| ?[:)\]|]| [-–—] | |$)(.*)$`)
	// A number may run straight into its words, as in "1.Rain".
	cramped = regexp.MustCompile(`^(\d{1,6}(?:[-–]\d{1,6})?)\.(\pL)`)
)

// ParseTable reads a table as it was pasted: one entry a line, or each with its
// number or range. The numbers tell the dice. The table has no name yet.
func ParseTable(text string) (Table, error) {
	if !utf8.ValidString(text) {
		return Table{}, errors.New("a table must be text in UTF-8")
	}
	lines := readLines(text)
	if len(lines) == 0 {
		return Table{}, errors.New("paste or type the entries, one on each line")
	}
	body := lines
	if len(lines) > 1 && !lines[0].numbered && (heading.MatchString(lines[0].whole) || lines[1].numbered && lines[1].row.Low == 1) {
		body = lines[1:]
	}
	table, err := readNumbered(body)
	if err == nil || looksNumbered(body) {
		return table, err
	}
	for i := range lines {
		lines[i].row = Row{i + 1, i + 1, lines[i].whole}
	}
	return assemble(lines)
}

func readLines(text string) (lines []line) {
	for i, raw := range strings.Split(words.Visible(text), "\n") {
		whole := strings.Trim(words.OneLine(raw), "| ")
		if ruler.MatchString(whole) {
			continue
		}
		l := line{at: i + 1, whole: strings.TrimSpace(bullet.ReplaceAllString(whole, ""))}
		if match := numbers.FindStringSubmatch(cramped.ReplaceAllString(l.whole, "$1. $2")); match != nil {
			l.numbered, l.marked = true, match[2] != "" || strings.TrimSpace(match[3]) != ""
			l.row = Row{face(match[1]), face(cmp.Or(match[2], match[1])), strings.TrimSpace(match[4])}
		}
		lines = append(lines, l)
	}
	return lines
}

// face reads digits as dice show them: 0 is the ten of a d10, and 00 is 100.
func face(digits string) int {
	if tens, is := map[string]int{"0": 10, "00": 100, "000": 1000}[digits]; is {
		return tens
	}
	n, _ := strconv.Atoi(digits)
	return n
}

// looksNumbered tells a faulty numbered table from a list such as "3 goblins, 2 wolves, a troll".
func looksNumbered(lines []line) bool {
	numbered := len(placesWhere(lines, func(l line) bool { return l.numbered }))
	marked := len(placesWhere(lines, func(l line) bool { return l.marked }))
	fromOne := lines[0].numbered && lines[0].row.Low == 1
	return 2*marked > len(lines) || fromOne && (lines[0].marked || 4*numbered >= 3*len(lines))
}

func readNumbered(lines []line) (Table, error) {
	var rows []line
	for _, l := range lines {
		first, _ := utf8.DecodeRuneInString(l.whole)
		switch last := len(rows) - 1; {
		case l.numbered:
			rows = append(rows, l)
		// Copying from a PDF breaks long entries, and may part a number from its words.
		case last >= 0 && (rows[last].row.Text == "" || rows[last].marked && unicode.IsLower(first)):
			rows[last].row.Text = strings.TrimSpace(rows[last].row.Text + " " + l.whole)
		default:
			return Table{}, l.mistake("%s has no number, though other lines have", words.Quote(l.whole))
		}
	}
	// A table printed in two columns is copied out of order.
	slices.SortStableFunc(rows, func(a, b line) int { return cmp.Compare(a.row.Low, b.row.Low) })
	return assemble(rows)
}

func assemble(lines []line) (table Table, _ error) {
	for i, l := range lines {
		switch {
		case i == maxRows:
			return Table{}, l.mistake("a table can have at most %d entries", maxRows)
		case l.row.High < l.row.Low:
			return Table{}, l.mistake("the range %s runs backward", l.row.Range())
		case l.row.High > maxRows:
			return Table{}, l.mistake("no die goes past %d", maxRows)
		}
		if err := character.CheckName("entry", l.row.Text); err != nil {
			return Table{}, l.mistake("%s", err)
		}
		table.Rows = append(table.Rows, l.row)
	}
	throw, known := throwFor(table.Rows)
	for i, l := range lines[1:] {
		before := lines[i]
		if next := throw.after(before.row.High); l.row.Low < next {
			return Table{}, l.mistake("%s overlaps %s on line %d", l.row.Range(), before.row.Range(), before.at)
		} else if l.row.Low > next {
			return Table{}, l.gap(next)
		}
	}
	if first := lines[0]; !known && first.row.Low < 1 {
		return Table{}, first.mistake("no die shows 0")
	} else if !known {
		return Table{}, first.gap(1)
	}
	table.Throw = throw
	return table, nil
}

func (l line) gap(from int) error {
	return l.mistake("there is a gap before it, with no entry for %s", ruleset.Range{Low: from, High: l.row.Low - 1})
}
