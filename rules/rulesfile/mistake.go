package rulesfile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/ruleset"
	"unbowed/rules/valid"

	"github.com/pelletier/go-toml/v2"
)

func onLine(line int, cause error) error { return fmt.Errorf("line %d: %w", line, cause) }

// locate finds a fault's key in the text, or else the heading that lacks it.
func locate(err error, text string, written *file) error {
	f := valid.Blame(err)
	rows := written.RowIDs()[ruleset.Section(f.Table)]
	wanted := len(rows) - 1
	for i, id := range rows {
		if id == f.Row {
			wanted = i
		}
	}
	line, row := 0, -1
	for _, s := range outline(text) {
		if !s.under(f.Table) {
			continue
		}
		if s.opensRow {
			row++
		}
		if row >= 0 && row != wanted {
			continue
		}
		if s.under(f.Table, f.Key) {
			return onLine(s.line, err)
		}
		if line == 0 {
			line = s.line
		}
	}
	return onLine(max(1, line), err)
}

// curlyQuoted finds a curly quote outside plain ones, or one that stands where a plain one should close.
var curlyQuoted = regexp.MustCompile(`^(?:[^"'#]|"[^"]*"|'[^']*')*(?:[“”„‘’]|"[^"]*[“”][^"]*$)`)

// explain puts the decoder's complaint in a GM's words.
func explain(err error, text string) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return onLine(line, fmt.Errorf("unknown key %s", strings.Join(unknown.Errors[0].Key(), ".")))
	}
	mistake, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, _ := mistake.Position()
	cause := strings.TrimPrefix(mistake.Error(), "toml: ")
	if strings.HasPrefix(cause, "cannot decode") || strings.HasPrefix(cause, "cannot store") {
		cause = keyAt(text, line) + " needs " + wantedBy(cause)
	}
	if lines := strings.Split(text, "\n"); strings.Contains(cause, "U+00C2") && line <= len(lines) && strings.Contains(lines[line-1], "\u00a0") {
		cause = "it has a no-break space, as text from a web page can; type a plain one"
	}
	if lines := strings.Split(text, "\n"); line <= len(lines) && curlyQuoted.MatchString(lines[line-1]) {
		cause = `it has curly quotes, as a word processor makes them; type plain ones, like "this"`
	}
	return onLine(line, errors.New(cause))
}

func keyAt(text string, line int) string {
	for _, s := range slices.Backward(outline(text)) {
		if s.line <= line && len(s.path) > 0 {
			return strings.Join(s.path, ".")
		}
	}
	return "this key"
}

// wantedBy reads the Go type with which the decoder's complaint ends.
func wantedBy(complaint string) string {
	switch kind := complaint[strings.LastIndex(complaint, " ")+1:]; {
	case kind == "bool":
		return "true or false, without quotes"
	case kind == "int":
		return "a whole number, without quotes"
	case kind == "dice.Expr":
		return `dice in quotes, such as "2d6+1"`
	case kind == "ruleset.Formula":
		return `a formula in quotes, such as "(str + con) / 2"`
	case kind == "ruleset.Range":
		return `a range in quotes, such as "1-50"`
	case strings.HasPrefix(kind, "[]"), kind == "slice":
		return "a list in square brackets, or a heading in double ones"
	case strings.Contains(complaint, "TOML string"):
		return "a group of keys in braces"
	}
	return "another kind of value, such as text in quotes"
}
