package tables

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"unbowed/rules/character"
	"unbowed/rules/words"
)

// line is one of plain text, read both as words and as a numbered entry.
type line struct {
	at    int
	whole string
	// totals is blank unless the line starts with a number, and text is what follows it.
	totals, text string
	// spaced is the line's columns, if wide spaces set them apart.
	spaced   []string
	from, to int
	// marked lines set their number off, as "3 goblins" does not.
	marked, bulleted, indented, afterBlank bool
}

// results joins the columns after the number, for a line that is known to have some.
func (l line) results() string {
	if !isTotals(l.spaced[0]) {
		return l.text
	}
	return words.OneLine(strings.Join(l.spaced[1:], " · "))
}

func (l line) numbered() bool { return l.totals != "" }

var (
	bullet = words.NewPattern(`^(?:[•◦▪‣·●○■\x{f0b7}] ?|[-–—*+] )`)
	// ruler is a line drawn across.
	ruler     = words.NewPattern(`^[-–—=_|:+*• ]*$`)
	headings  = words.NewPattern(`(?i)^(?:roll |dice: ?)?\(?(?:` + dicePattern + `|roll|die|dice)\)?(?:$|[ :|+−-])`)
	numbering = words.NewPattern(`(?i)^[(\[]?(` + totalsPattern + `)%?( ?[.:)\]|=]+(?: |$)| ?[:)\]|]| [-–—] | |$)(.*)$`)
	// A number may run straight into its words, as in "1.Rain".
	cramped     = words.NewPattern(`^(\d{1,6}(?:[-–]\d{1,6})?)\.(\pL)`)
	columnBreak = words.NewPattern(`(?: ?\| ?)+`)
	wideSpace   = words.NewPattern(`\s*\t\s*| {2,}`)
	sentenceEnd = words.NewPattern(`[.!?…]["'”’)]*$`)
)

// addLine leaves out a blank line or a ruler.
func addLine(lines []line, at int, raw string) []line {
	whole := strings.Trim(words.OneLine(raw), "| ")
	if ruler().MatchString(whole) {
		return lines
	}
	l := line{at: at, whole: strings.TrimSpace(bullet().ReplaceAllString(whole, "")), bulleted: bullet().MatchString(whole)}
	l.spaced = wideSpace().Split(strings.TrimSpace(raw), -1)
	l.indented = raw[0] == ' ' || raw[0] == '\t'
	l.afterBlank = len(lines) > 0 && lines[len(lines)-1].at < at-1
	match := numbering().FindStringSubmatch(cramped().ReplaceAllString(l.whole, "$1. $2"))
	if match == nil {
		return append(lines, l)
	}
	l.totals, l.text = match[1], strings.TrimSpace(match[3])
	l.from, l.to, _ = readTotals(l.totals, false)
	l.marked = l.from != l.to || strings.TrimSpace(match[2]) != ""
	if strings.Contains(raw, "\t") {
		l.text = l.results()
	} else if strings.Contains(match[2], "|") {
		l.text = columnBreak().ReplaceAllString(strings.TrimLeft(l.text, "| "), " · ")
	}
	return append(lines, l)
}

func splitLines(text string) (lines []line) {
	for i, raw := range strings.Split(text, "\n") {
		lines = addLine(lines, i+1, raw)
	}
	return lines
}

func count(lines []line, test func(line) bool) (n int) {
	for _, l := range lines {
		if test(l) {
			n++
		}
	}
	return n
}

// isNumbered tells a numbered table, faulty or not, from a list such as "3 goblins, 2 wolves, a troll".
func isNumbered(lines []line) bool {
	start := slices.IndexFunc(lines, line.numbered)
	if start < 0 {
		return false
	}
	body := lines[start:]
	numbered, marked := count(body, line.numbered), count(body, func(l line) bool { return l.marked })
	headed := start > 0 && headings().MatchString(lines[start-1].whole) && (numbered > 1 || marked > 0)
	fromOne := body[0].from == 1 && (body[0].marked || 4*numbered >= 3*len(body))
	if headed || 2*marked > len(body) && (start < 2 || marked > 1) {
		return true
	}
	if numbered <= start && marked < 2 {
		return false
	}
	d, err := numberedDraft(body, "")
	if err == nil {
		_, err = d.finish()
	}
	return fromOne || err == nil && len(d.rows) > 1
}

// readNumbered reads one table, or several that each start their numbers over under a title.
func (r *Reading) readNumbered(lines []line, title string) {
	for slices.ContainsFunc(lines, line.numbered) {
		end := tableEnd(lines)
		d, err := numberedDraft(lines[:end], title)
		r.keep([]draft{d}, err)
		lines = lines[end:]
	}
}

// tableEnd finds the title of the next table, or the prose after the last.
func tableEnd(lines []line) int {
	start := slices.IndexFunc(lines, line.numbered)
	highest := lines[start].to
	for i := start + 1; i < len(lines); i++ {
		l := lines[i]
		if l.numbered() {
			highest = max(highest, l.to)
			continue
		}
		if !l.afterBlank || (lines[i-1].numbered() && lines[i-1].text == "") {
			continue
		}
		next := slices.IndexFunc(lines[i:], line.numbered)
		if next < 0 && isProse(lines[len(lines)-1]) || next > 0 && lines[i+next].from <= highest {
			return i
		}
	}
	return len(lines)
}

func isProse(l line) bool {
	return sentenceEnd().MatchString(l.whole)
}

func numberedDraft(lines []line, title string) (draft, error) {
	start := slices.IndexFunc(lines, line.numbered)
	d, above, body := draft{title: title}, lines[:start], lines[start:]
	inColumns := false
	if start > 0 && headings().MatchString(above[start-1].whole) {
		inColumns = len(above[start-1].spaced) > 2
		d.heading, above = above[start-1].whole, above[:start-1]
	}
	for _, l := range above {
		// Under a title, a line that ends in a colon only leads in.
		if !isProse(l) && len(l.whole) < 100 && (title == "" || !strings.HasSuffix(l.whole, ":")) && (d.title == title || l.afterBlank) {
			d.title = strings.TrimSuffix(l.whole, ":")
		}
	}
	for i, l := range body {
		if inColumns {
			l.text = l.results()
		}
		switch {
		case i > 0 && carriesOn(body, i, d.rows[len(d.rows)-1]):
			last := &d.rows[len(d.rows)-1]
			last.Text = rejoin(last.Text, l.whole)
		case l.numbered():
			d.rows = append(d.rows, row{line: l.at, totals: l.totals, Entry: Entry{From: l.from, To: l.to, Text: l.text}})
		default:
			return draft{}, noNumber(l.at, l.whole)
		}
		// Finishing refuses either, and reading on would take the square of the time.
		if len(d.rows) > maxEntries || len(d.rows[len(d.rows)-1].Text) > utf8.UTFMax*character.MaxNameLength {
			return d, nil
		}
	}
	return d, checkOneColumn(d.rows)
}

// rejoin keeps a hyphen at the break, since nothing tells "Har-row" from "half-orc".
func rejoin(start, rest string) string {
	if start == "" || (strings.HasSuffix(start, "-") && !strings.HasSuffix(start, " -")) {
		return start + rest
	}
	return start + " " + rest
}

// carriesOn reports a line that is the rest of an entry, as a book's narrow column breaks it.
func carriesOn(body []line, i int, entry row) bool {
	const fullLine = 25
	l, before, later := body[i], body[i-1], body[i+1:]
	// Where entries are sentences, one that has not ended goes on.
	unfinished := sentenceEnd().MatchString(body[len(body)-1].whole) && !sentenceEnd().MatchString(before.whole) && !l.afterBlank
	full := unfinished || (len(before.whole) >= fullLine && !l.afterBlank)
	if l.numbered() {
		if !unfinished || l.marked || !startsLow(l.text) {
			return false
		}
		return l.from != entry.To+1 || slices.ContainsFunc(later, func(other line) bool { return other.from == l.from })
	}
	switch {
	case entry.Text == "", l.indented && !l.bulleted && !body[0].indented:
		return true
	case startsLow(l.whole):
		return full || body[0].marked
	}
	return full && (slices.ContainsFunc(later, line.numbered) || sentenceEnd().MatchString(body[len(body)-1].whole))
}

func startsLow(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// checkOneColumn refuses "1 Tar 3 Salt" over "2 Smoke 4 Rot", where nothing says which words belong to which number.
func checkOneColumn(rows []row) error {
	if len(rows) < 2 {
		return nil
	}
	next := rows[len(rows)-1].To + 1
	for _, r := range rows[:2] {
		fields := strings.Fields(r.Text)
		at := slices.IndexFunc(fields, func(field string) bool {
			from, _, ok := readTotals(field, false)
			return ok && from == next
		})
		if at < 1 || at == len(fields)-1 {
			return nil
		}
		_, next, _ = readTotals(fields[at], false)
		next++
	}
	return mistake(rows[0].line, "it seems to hold two entries side by side; put each on its own line")
}

// listDraft makes each line as likely as the next. A first line that stands apart is the title.
func listDraft(lines []line, title string) draft {
	d := draft{title: title}
	if len(lines) > 2 && !lines[0].bulleted && standsApart(lines) {
		d.title, lines = strings.TrimSuffix(lines[0].whole, ":"), lines[1:]
	}
	if len(lines) > 1 && diceHeading().MatchString(lines[0].whole) && !diceHeading().MatchString(lines[1].whole) {
		d.heading, lines = lines[0].whole, lines[1:]
	}
	d.rows = unnumbered(lines)
	return d
}

func unnumbered(lines []line) (rows []row) {
	for _, l := range lines {
		rows = append(rows, row{line: l.at, Entry: Entry{Text: l.whole}})
	}
	return rows
}

// checkOneLevel refuses a list within a list, whose items may be entries or only the parts of one.
func checkOneLevel(lines []line) error {
	for i := 1; i < len(lines); i++ {
		outer, inner := lines[i-1], lines[i]
		if outer.bulleted && !outer.indented && inner.bulleted && inner.indented && count(lines[i:], isOuterItem) > 0 {
			return mistake(outer.at, "this item holds a list of its own, so its list is not read as a table")
		}
	}
	return nil
}

// isOuterItem tells a list within a list from an indented list whose first line lost its indent in copying.
func isOuterItem(l line) bool { return l.bulleted && !l.indented }

func standsApart(lines []line) bool {
	onlyGap := lines[1].afterBlank && count(lines, func(l line) bool { return l.afterBlank }) == 1
	overBullets := count(lines, func(l line) bool { return l.bulleted }) == len(lines)-1
	return onlyGap || overBullets || strings.HasSuffix(lines[0].whole, ":")
}
