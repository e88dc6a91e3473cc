package tables

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/words"
)

// gridRow is a line of a Markdown table or of a spreadsheet.
type gridRow struct {
	line  int
	cells []string
}

func (r gridRow) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// joined is the cells from start up to end, but for one.
func (r gridRow) joined(start, end, but int) (text string) {
	for column := start; column < end; column++ {
		if column != but {
			text = words.Joined(" · ", text, r.cell(column))
		}
	}
	return text
}

// grid is rows under their headings, which may all be blank.
type grid struct {
	head  gridRow
	rows  []gridRow
	width int
}

var diceHeading = words.NewPattern(`(?i)^(?:roll |dice: ?)?\(?` + dicePattern + `\)?(?: roll)?$`)

// rollsHeading marks a column of rolls wherever it stands, as "Low: d6" does.
var rollsHeading = words.NewPattern(`(?i)^(?:rolls?|die|dice)$|` + namedDice().String())

// newGrid takes the first row that is not blank for headings, unless it starts or ends with its roll.
func newGrid(rows []gridRow) grid {
	if len(rows) > 1 && strings.Join(rows[0].cells, "") == "" && len(rows[1].cells) > 1 {
		rows = rows[1:]
	}
	g := grid{head: gridRow{line: rows[0].line}}
	last := len(rows[0].cells) - 1
	rollIsLast := last > 0 && isTotals(rows[0].cell(last)) && !isTotals(rows[0].cell(last-1)) && !diceHeading().MatchString(rows[0].cell(0))
	if !isTotals(rows[0].cell(0)) && !rollIsLast {
		g.head, rows = rows[0], rows[1:]
	}
	for _, r := range rows {
		if strings.Join(r.cells, "") != "" {
			g.rows, g.width = append(g.rows, r), max(g.width, len(r.cells))
		}
	}
	return g
}

// holdsTotals reports a column that is mostly numbers and ranges.
func (g grid) holdsTotals(column int) bool {
	lead := 0
	for _, r := range g.rows {
		if isTotals(r.cell(column)) {
			lead++
		} else if r.cell(column) != "" {
			lead--
		}
	}
	return lead > 0
}

// totalsColumns finds the first column of totals, and those that carry on beside it.
func (g grid) totalsColumns() (columns []int) {
	for column := range g.width {
		heading := g.head.cell(column)
		repeated := len(columns) > 0 && column < g.width-1 && ((heading != "" && heading == g.head.cell(columns[0])) || (heading == "" && column%2 == 0))
		first := column == 0 && g.rolled(heading)
		alone, beside := len(columns) == 0, len(columns) > 0 && columns[len(columns)-1] == column-1
		other := (alone || beside) && (rollsHeading().MatchString(heading) || g.runsOn(column, alone && heading == ""))
		if (first || repeated || other || diceHeading().MatchString(heading)) && g.holdsTotals(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

// runsOn reports a column in which each range follows on from the last. Unless it is sure to be rolls, one must span several.
func (g grid) runsOn(column int, sure bool) bool {
	next := 1
	for _, r := range g.rows {
		from, to, ok := readTotals(r.cell(column), false)
		if ok && from != next {
			return false
		} else if ok {
			next, sure = to+1, sure || to > from
		}
	}
	return sure
}

// rolled tells a first column of totals from one of levels or years.
func (g grid) rolled(heading string) bool {
	hasRange := slices.ContainsFunc(g.rows, func(r gridRow) bool { return spanned().MatchString(r.cell(0)) })
	return namedDice().MatchString(heading) || rollWord().MatchString(heading) || hasRange
}

// drafts gives one table, or several that stand side by side.
func (g grid) drafts(title string) ([]draft, error) {
	columns := g.totalsColumns()
	switch {
	case len(g.rows) == 0:
		return nil, mistake(g.head.line, "there are no entries under these headings")
	case g.width == 1:
		return []draft{g.list(title)}, nil
	case g.isSixBySix():
		return []draft{g.sixBySix(title)}, nil
	case len(columns) == 0:
		return nil, mistake(g.head.line, "no column holds the rolls under a heading such as d6 or Roll")
	case g.width > 2 && isTotals(g.head.cell(1)) && isTotals(g.head.cell(2)):
		return nil, mistake(g.head.line, "it is rolled both down and across; make a table of each column")
	case len(columns) == 1:
		d, err := g.part(title, columns[0], 0, g.width)
		return []draft{d}, err
	case columns[len(columns)-1]-columns[0] == len(columns)-1 && len(columns) < g.width:
		return g.sharingResults(title, columns), nil
	}
	return g.sideBySide(title, columns)
}

func (g grid) list(title string) draft {
	d := draft{title: title, heading: g.head.cell(0), subject: g.head.cell(0)}
	for _, r := range g.rows {
		d.rows = append(d.rows, row{line: r.line, Entry: Entry{Text: r.joined(0, g.width, -1)}})
	}
	return d
}

const d6Faces = 6

func (g grid) isSixBySix() bool {
	is := g.width == 1+d6Faces && len(g.rows) == d6Faces
	for face := 1; is && face <= d6Faces; face++ {
		is = g.head.cell(face) == words.Number(face) && g.rows[face-1].cell(0) == words.Number(face)
	}
	return is
}

// sixBySix is rolled for its row and then for its column.
func (g grid) sixBySix(title string) draft {
	d := draft{title: title, heading: "d66"}
	for _, r := range g.rows {
		for column := 1; column <= d6Faces; column++ {
			d.rows = append(d.rows, row{line: r.line, Entry: Entry{Text: r.cell(column)}})
		}
	}
	return d
}

// sharingResults makes a table of each of some columns of rolls. A dash leaves a result out of one.
func (g grid) sharingResults(title string, columns []int) (all []draft) {
	results := func(r gridRow) string {
		return words.Joined(" · ", r.joined(0, columns[0], -1), r.joined(columns[0]+len(columns), g.width, -1))
	}
	for _, column := range columns {
		heading := g.head.cell(column)
		which := cmp.Or(strings.Trim(namedDice().ReplaceAllString(heading, " "), " :,()-–"), heading, words.Number(column+1))
		d := draft{title: cmp.Or(title, results(g.head), "Table") + " (" + which + ")", heading: heading}
		for _, r := range g.rows {
			if !ruler().MatchString(r.cell(column)) {
				d.rows = append(d.rows, row{line: r.line, totals: r.cell(column), Entry: Entry{Text: results(r)}})
			}
		}
		all = append(all, d)
	}
	return all
}

// sideBySide joins a part to the one before, unless it starts over on another subject.
func (g grid) sideBySide(title string, columns []int) (all []draft, _ error) {
	ends := append(slices.Clone(columns[1:]), g.width)
	for i, column := range columns {
		if ends[i] == column+1 || columns[0] > 0 {
			return nil, mistake(g.head.line, "it has several columns of rolls for one result")
		}
		d, err := g.part(title, column, column, ends[i])
		if err != nil {
			return nil, err
		}
		last := len(all) - 1
		if last >= 0 && (d.subject == all[last].subject || d.rows[0].totals != all[last].rows[0].totals) {
			all[last].rows = append(all[last].rows, d.rows...)
		} else {
			all = append(all, d)
		}
	}
	if len(all) > 1 {
		for i := range all {
			all[i].title = ""
		}
	}
	return all, nil
}

// part reads the columns from start up to end, of which one holds the totals.
func (g grid) part(title string, totals, start, end int) (draft, error) {
	d := draft{title: title, heading: g.head.cell(totals), subject: g.head.joined(start, end, totals)}
	for _, r := range g.rows {
		text := r.joined(start, end, totals)
		switch {
		case r.cell(totals) != "":
			d.rows = append(d.rows, row{line: r.line, totals: r.cell(totals), Entry: Entry{Text: text}})
		case text != "":
			return draft{}, noNumber(r.line, text)
		}
	}
	return d, nil
}

func noNumber(line int, text string) error {
	return mistake(line, "%s has no number, though other lines have", words.Quote(text))
}
