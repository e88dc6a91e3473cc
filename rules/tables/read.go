package tables

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"unbowed/rules/words"
)

// MaxText is the most bytes that are read at once.
const MaxText = 4 << 20

// Reading is what a text held.
type Reading struct {
	Tables []Table
	// Skipped says why each thing that might have been a table was not read. If there are no tables, it is not empty.
	Skipped []error
	// origins has one for each table.
	origins []origin
}

var markdownSign = words.NewPattern(`(?m)^#{1,6} \S|^[> ]*\|? ?:?-+:? ?\|[-:| ]*$|^(?:[-*+]|\d+\.) .*(?:\*\*|\]\(|\b_)|^\*\*|^> ?\[!`)

// namedSeparator is the first line that some spreadsheets write.
var namedSeparator = words.NewPattern(`^"?sep=([,;|\t])"?\n`)

// Read finds the tables in a text. The name of its file, if it has one, tells its
// format, and names a table that has no title.
func Read(file, text string) Reading {
	r := ReadUnlinked(file, text)
	r.Link()
	return r
}

// ReadUnlinked is Read for one of several files, which are linked together.
func ReadUnlinked(file, text string) Reading {
	var r Reading
	extension := path.Ext(file)
	switch {
	case len(text) > MaxText:
		r.skip(errors.New("it is longer than the limit of 4 MB"))
	case !utf8.ValidString(text) && strings.EqualFold(extension, ".csv"):
		r.skip(errors.New("it is not text in UTF-8; in the spreadsheet, save it as “CSV UTF-8”"))
	case !utf8.ValidString(text):
		r.skip(errors.New("a table must be text in UTF-8"))
	default:
		r.readNote(file, text)
	}
	if len(r.Tables)+len(r.Skipped) > MaxTables {
		r = Reading{Skipped: []error{fmt.Errorf("it holds more than the limit of %s tables", words.Thousands(MaxTables))}}
	}
	if len(r.Tables)+len(r.Skipped) == 0 {
		r.skip(errors.New("no table was found: one is a list of entries, with or without numbers"))
	}
	r.name(cmp.Or(words.OneLine(strings.TrimSuffix(file, extension)), "Table"))
	return r
}

// visible keeps the tabs, which may part columns.
func visible(text string) string {
	parts := strings.Split(text, "\t")
	for i := range parts {
		parts[i] = words.Visible(parts[i])
	}
	return strings.Join(parts, "\t")
}

func (r *Reading) readNote(file, text string) {
	// Counting the lines first spares a text that is far too long any slower look.
	if strings.Count(text, "\n") > maxLines {
		r.skip(errTooManyLines)
		return
	}
	bare, marks := withoutAsides(visible(text))
	r.read(strings.ToLower(path.Ext(file)), bare)
	r.mark(strings.TrimSuffix(file, path.Ext(file)), marks)
}

func (r *Reading) read(extension, text string) {
	named := namedSeparator().FindStringSubmatch(text)
	switch err := checkSize(text); {
	case err != nil:
		r.skip(err)
	case named != nil:
		r.readCSV(text[len(named[0])-1:], rune(named[1][0]))
	case extension == ".csv":
		r.readCSV(text, cmp.Or(separatorOf(text), evenSeparator(text, ";\t"), ','))
	case extension == ".tsv":
		r.readCSV(text, '\t')
	case extension == ".md" || extension == ".markdown" || markdownSign().MatchString(text):
		r.readMarkdown(text)
	default:
		r.readPlain(text)
	}
}

func (r *Reading) readPlain(text string) {
	separator, lines := separatorOf(text), splitLines(text)
	start := firstTitle(lines)
	inColumns := len(lines) > 0 && len(lines[0].spaced) > 1 && headings().MatchString(lines[0].spaced[0])
	switch {
	case len(lines) == 0:
	case !strings.Contains(text, "\t") && count(lines, func(l line) bool { return l.marked }) == len(lines):
		r.readNumbered(lines, "")
	case separator != 0 && (separator != ',' || !pairOfFaces().MatchString(text)):
		r.readCSV(text, separator)
	case start >= 0 && len(lines[start].spaced) == 1:
		// One line above the first title only heads them all.
		if start > 1 && !isProse(lines[start-1]) {
			r.keep([]draft{listDraft(lines[:start], "")}, nil)
		}
		r.readTitled(lines[start:])
	case isLoneTitle(lines) && !inColumns:
		r.readTitled(lines)
	case isNumbered(lines):
		r.readNumbered(lines, "")
	case evenSeparator(text, "\t") != 0:
		r.readCSV(text, '\t')
	default:
		r.keep([]draft{listDraft(lines, "")}, checkOneLevel(lines))
	}
}

func (r *Reading) skip(why error) { r.Skipped = append(r.Skipped, why) }

func (r *Reading) keep(drafts []draft, err error) {
	if err != nil {
		r.skip(err)
		return
	}
	for _, d := range drafts {
		table, err := d.finish()
		if err != nil {
			r.skip(err)
		} else {
			last := slices.MaxFunc(d.rows, func(a, b row) int { return a.line - b.line })
			r.Tables, r.origins = append(r.Tables, table), append(r.origins, origin{lastLine: last.line})
		}
	}
}

var blandName = words.NewPattern(`(?i)^(?:|results?|entry|outcome|description|name)$`)

// name gives each table a name of its own.
func (r *Reading) name(untitled string) {
	const longest = 100
	taken := make(map[string]int)
	for i := range r.Tables {
		name := r.Tables[i].Name
		if blandName().MatchString(name) {
			name = untitled
		}
		name = words.Shorten(name, longest)
		key := strings.ToLower(name)
		taken[key]++
		if taken[key] > 1 {
			name = fmt.Sprintf("%s (%d)", name, taken[key])
		}
		r.Tables[i].Name = name
	}
}
