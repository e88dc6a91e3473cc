package tables

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"unbowed/rules/words"
)

// pairOfFaces starts a line such as "1,2 Rain", whose comma parts no columns.
var pairOfFaces = words.NewPattern(`(?m)\A(?:\D.*\n)?\d+, ?\d+[ ,:.]`)

func splitCells(text string, separator rune) (rows []gridRow, _ error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if fault, is := errors.AsType[*csv.ParseError](err); is {
			return rows, mistake(fault.StartLine, "its quotes do not pair up; a cell that holds a quote goes in quotes, with that one doubled")
		}
		for i := range cells {
			cells[i] = words.OneLine(cells[i])
		}
		line, _ := reader.FieldPos(0)
		// A spreadsheet may save empty columns far past the last that it uses.
		if strings.Join(cells[min(len(cells), maxColumns):], "") != "" {
			return rows, errTooWide(line)
		}
		cells = cells[:min(len(cells), maxColumns)]
		if strings.Join(cells, "") != "" {
			rows = append(rows, gridRow{line, cells})
		}
	}
}

// separatorOf gives the one that sets off a first column of totals, or 0.
func separatorOf(text string) rune {
	for _, separator := range "\t;," {
		// The rows before any mistake are enough to tell by.
		rows, err := splitCells(text, separator)
		// Text that is copied with tabs leaves its quotes as they are.
		if len(rows) == 0 || (err != nil && separator == '\t') {
			continue
		}
		g := newGrid(withoutTitle(rows))
		parted := !slices.ContainsFunc(g.rows, func(r gridRow) bool { return len(r.cells) < 2 })
		if parted && (g.holdsTotals(0) || len(g.totalsColumns()) > 0) {
			return separator
		}
	}
	return 0
}

// evenSeparator gives the one of some that parts every line into as many cells of words, or 0.
func evenSeparator(text, separators string) rune {
	for _, separator := range separators {
		rows, err := splitCells(text, separator)
		uneven := func(r gridRow) bool {
			return len(r.cells) != len(rows[0].cells) || !strings.ContainsFunc(r.cell(0), unicode.IsLetter)
		}
		if err == nil && len(rows) > 2 && rows[0].cell(1) != "" && !slices.ContainsFunc(rows, uneven) {
			return separator
		}
	}
	return 0
}

// withoutTitle passes over a first row of one cell that stands above the headings.
func withoutTitle(rows []gridRow) []gridRow {
	if len(rows) > 2 && strings.Join(rows[0].cells[1:], "") == "" && !isTotals(rows[0].cell(0)) && rows[1].cell(1) != "" && !isTotals(rows[1].cell(0)) {
		return rows[1:]
	}
	return rows
}

func (r *Reading) readCSV(text string, separator rune) {
	rows, err := splitCells(text, separator)
	if err != nil {
		r.skip(err)
		return
	}
	if len(rows) == 0 {
		return
	}
	title, body := "", withoutTitle(rows)
	if len(body) < len(rows) {
		title = rows[0].cell(0)
	}
	g := newGrid(body)
	if g.width <= 1 && !diceHeading().MatchString(g.head.cell(0)) && !blandName().MatchString(g.head.cell(0)) {
		// A lone column has no other heading that can be told from an entry.
		g = grid{rows: body, width: len(body[0].cells)}
	}
	if g.width > 1 && len(g.rows) > 0 && !g.holdsTotals(0) && len(g.totalsColumns()) == 0 && !slices.ContainsFunc(g.head.cells, rollsHeading().MatchString) {
		// A spreadsheet with no rolls is a list, which its file names.
		d := g.list(title)
		d.heading, d.subject = "", ""
		r.keep([]draft{d}, nil)
		return
	}
	r.keep(g.drafts(title))
}
