package statblock

import (
	"slices"
	"strings"
	"unicode"

	"unbowed/rules/words"
)

// line is one of the text, less its markup. One that is prose has no entries.
type line struct {
	number  int
	text    string
	heading bool
	// before is what stands ahead of the first entry, as a name does.
	before  string
	entries []fieldValue
}

var (
	plain     = strings.NewReplacer("<br>", "", "<br/>", "", "<br />", "", "*", "", "_", "", "\\", "", "‡", "", "†", "", "−", "-", "–", "-", "ø", "0", "Ø", "0")
	lineStart = pattern(`^(?:[>|•▶] ?|[-+] |\d+[.)] )*(#{1,6} )?`)
	ruled     = pattern(`^[-:|= ]*$`)
	runsOn    = pattern(`(?:[,;:/×]| or| and|\([^)]*)$`)
	sizeLine  = pattern(`^(?:tiny|small|medium|large|huge|gargantuan) [^.]*, [^.]*(?:aligned|alignment|good|evil|neutral)`)
	nameLike  = pattern(`^(?:[^.:!?|]{1,60}:?|(?:` + countPattern + ` [^.:]{1,40}|\S+(?: \S+)?)\.)$`)
)

func linesOf(text string) (lines []line) {
	for i, written := range strings.Split(words.Visible(strings.ReplaceAll(text, "\t", " ")), "\n") {
		text := words.OneLine(plain.Replace(written))
		start := lineStart().FindStringSubmatch(text)
		if !ruled().MatchString(text) {
			lines = append(lines, line{number: i + 1, text: text[len(start[0]):], heading: start[1] != ""})
		}
	}
	return lines
}

// unwrapped joins the lines of figures that a narrow page broke.
func unwrapped(lines []line) (whole []line) {
	const mostJoined = 12
	joined := mostJoined
	for _, l := range lines {
		before, entries, _ := scan(l.text)
		l.before, l.entries = strings.TrimSpace(before), entries
		if joined < mostJoined && l.continues(whole[len(whole)-1]) {
			whole[len(whole)-1].text += " " + l.text
			joined++
			continue
		}
		whole, joined = append(whole, l), mostJoined
		if l.holdsFigures() {
			joined = 0
		}
	}
	return whole
}

func (l line) continues(earlier line) bool {
	if l.heading || (l.isVital() && l.holdsFigures()) {
		return false
	}
	midway := !l.holdsFigures() && (unicode.IsLower(firstOf(l.text)) || (len(l.entries) > 2 && strings.Contains(earlier.text, ",")))
	return runsOn().MatchString(earlier.text) || (midway && !strings.HasSuffix(earlier.text, "."))
}

// scanned finds each line's entries. What follows a block in brackets is a line of its own.
func scanned(lines []line) (all []line) {
	for _, l := range lines {
		for rest := l.text; rest != ""; {
			before, entries, after := scan(rest)
			l.text, l.before, l.entries = strings.TrimSuffix(rest, after), strings.TrimSpace(before), entries
			if !l.holdsFigures() {
				l.text, l.before, l.entries, after = rest, "", nil, ""
			}
			all, rest = append(all, l), strings.TrimLeft(after, " ,;.")
		}
	}
	return all
}

// holdsFigures tells a line of a stat block from prose that happens to speak of one.
func (l line) holdsFigures() bool {
	labelled := slices.DeleteFunc(slices.Clone(l.entries), func(e fieldValue) bool { return e.field == "" })
	return len(labelled) > 0 && (l.before == "" || (l.isVital() && len(labelled) > 1))
}

func (l line) isVital() bool {
	return slices.ContainsFunc(l.entries, func(e fieldValue) bool { return e.field.isVital() })
}

// block is the lines about one foe. Its title holds the name, and is empty if none was found.
type block struct {
	number int
	title  string
	lines  []line
}

// blocksOf begins a block wherever a vital field comes again. What stands before the first belongs to it.
func blocksOf(lines []line) (blocks []block) {
	var seen []field
	from, afterVital := 0, 0
	for at, l := range lines {
		if !l.isVital() {
			continue
		}
		again := slices.ContainsFunc(l.entries, func(e fieldValue) bool { return e.field.isVital() && slices.Contains(seen, e.field) })
		// A list of hit points under a block is one for each of its foes.
		onlyPoints := len(l.entries) == 2 && l.entries[0].field == hitPoints && at == afterVital
		if blocks == nil || l.before != "" || (again && !onlyPoints) {
			start, title := titleOf(lines[afterVital : at+1])
			if start += afterVital; blocks != nil {
				blocks[len(blocks)-1].lines, from = lines[from:start], start
			}
			blocks, seen = append(blocks, block{number: lines[start].number, title: title}), nil
		}
		for _, e := range l.entries {
			seen = append(seen, e.field)
		}
		afterVital = at + 1
	}
	if blocks != nil {
		blocks[len(blocks)-1].lines = lines[from:]
	}
	return blocks
}

// titleOf looks back for a name from the last of some lines, which opens a block.
func titleOf(lines []line) (at int, title string) {
	last := len(lines) - 1
	if lines[last].before != "" {
		return last, lines[last].before
	}
	for at := last - 1; at >= 0; at-- {
		l, next := lines[at], lines[at+1]
		prose := unicode.IsLower(firstOf(l.text)) && at > 0 || next.entries == nil && unicode.IsLower(firstOf(next.text))
		if l.entries == nil && (l.heading || (!prose && nameLike().MatchString(l.text) && !sizeLine().MatchString(l.text))) {
			return at, l.text
		}
	}
	return last, ""
}
