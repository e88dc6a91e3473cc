package tables

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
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
}

var markdownSign = regexp.MustCompile(`(?m)^#{1,6} \S|^[> ]*\|? ?:?-+:? ?\|[-:| ]*$|^(?:[-*+]|\d+\.) .*(?:\*\*|\]\(|\b_)|^\*\*`)

// Read finds the tables in a text. The name of its file, if it has one, tells its
// format, and names a table that has no title.
func Read(file, text string) Reading {
	var r Reading
	extension := path.Ext(file)
	switch {
	case len(text) > MaxText:
		r.skip(errors.New("it is longer than the limit of 4 MB"))
	case !utf8.ValidString(text):
		r.skip(errors.New("a table must be text in UTF-8"))
	default:
		r.read(strings.ToLower(extension), visible(text))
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

func (r *Reading) read(extension, text string) {
	switch err := checkSize(text); {
	case err != nil:
		r.skip(err)
	case extension == ".csv":
		r.readCSV(text, cmp.Or(separatorOf(text), ','))
	case extension == ".tsv":
		r.readCSV(text, '\t')
	case extension == ".md" || extension == ".markdown" || markdownSign.MatchString(text):
		r.readMarkdown(text)
	default:
		r.readPlain(text)
	}
}

func (r *Reading) readPlain(text string) {
	separator, lines := separatorOf(text), splitLines(text)
	switch {
	case len(lines) == 0:
	case !strings.Contains(text, "\t") && count(lines, func(l line) bool { return l.marked }) == len(lines):
		r.readNumbered(lines, "")
	case separator != 0 && (separator != ',' || !pairOfFaces.MatchString(text)):
		r.readCSV(text, separator)
	case isNumbered(lines):
		r.readNumbered(lines, "")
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
			r.Tables = append(r.Tables, table)
		}
	}
}

var blandName = regexp.MustCompile(`(?i)^(?:|results?|entry|outcome|description|name)$`)

// name gives each table a name of its own.
func (r *Reading) name(untitled string) {
	const longest = 100
	taken := make(map[string]int)
	for i := range r.Tables {
		name := r.Tables[i].Name
		if blandName.MatchString(name) {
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
