package tables

import (
	"fmt"
	"strings"

	"unbowed/rules/words"
)

// The limits of a text, far above those of real notes. Past them, reading Markdown takes the square of the time.
const (
	maxLines      = 30_000
	maxLineLength = 20_000
	maxColumns    = 100
	maxCells      = 100_000
	// maxDepth counts the spaces, bullets and quote marks before a line's words.
	maxDepth = 100
	// maxMarks is for one paragraph, and maxAllMarks for the text.
	maxMarks    = 1000
	maxAllMarks = 100_000
	// MaxTables is the most in one text, as in one library.
	MaxTables = 2000
)

var errTooManyLines = fmt.Errorf("it is longer than the limit of %s lines", words.Thousands(maxLines))

// checkSize looks once at each line.
func checkSize(text string) error {
	at := 0
	for line := range strings.Lines(text) {
		at++
		switch {
		case at > maxLines:
			return errTooManyLines
		case len(line) > maxLineLength:
			return mistake(at, "it is longer than the limit of %d kB for a line", maxLineLength/1000)
		}
	}
	return nil
}

var startsItem = words.NewPattern(`^[> \t]*(?:[-*+] |\d+[.)] |\||#)`)

// checkMarkdown bounds what the parser would nest, pad out to a table's width, or search for the partners of.
func checkMarkdown(text string) error {
	var at, width, cells, marks, allMarks int
	for line := range strings.Lines(text) {
		at++
		if strings.Trim(line, "> \t\n") == "" {
			width, marks = 0, 0
		} else if startsItem().MatchString(line) {
			marks = 0
		}
		width = max(width, strings.Count(line, "|"))
		inLine := 0
		for _, mark := range []string{"*", "_", "[", "<", "`", "~"} {
			inLine += strings.Count(line, mark)
		}
		cells, marks, allMarks = cells+width, marks+inLine, allMarks+inLine
		switch {
		case len(line)-len(strings.TrimLeft(strings.ReplaceAll(line, "--", "xx"), "> \t-*+0123456789.)")) > maxDepth:
			return mistake(at, "it is nested deeper than the limit of %d spaces, bullets and quote marks", maxDepth)
		case width > maxColumns+1:
			return errTooWide(at)
		case cells > maxCells:
			return mistake(at, "the tables have more than the limit of %s cells", words.Thousands(maxCells))
		case marks > maxMarks:
			return mistake(at, "its paragraph has more than the limit of %s Markdown marks", words.Thousands(maxMarks))
		case allMarks > maxAllMarks:
			return mistake(at, "the text has more than the limit of %s Markdown marks", words.Thousands(maxAllMarks))
		}
	}
	return nil
}

func errTooWide(line int) error {
	return mistake(line, "it has more than the limit of %d columns", maxColumns)
}
