package ruleset

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// section is a key at the top of a rules file.
type section string

// The sections that hold rows.
const (
	methodRows    section = "attribute_method"
	classRows     section = "class"
	raceRows      section = "race"
	traitRows     section = "trait"
	maimingRows   section = "maiming"
	purchaseRows  section = "purchase"
	itemRows      section = "item"
	powerRows     section = "power"
	skillRows     section = "skill"
	conditionRows section = "condition"
	kitRows       section = "kit"
	saveRows      section = "save"
	numberRows    section = "number"
	scoreRows     section = "by_score"
)

// fault is a mistake that knows its place in the tables, but not yet its line.
type fault struct {
	section section
	// row is an id. If the file lacks that row, the fault lies with its last one.
	row, key string
	cause    error
}

func (f fault) Error() string {
	if f.row == "" {
		return f.cause.Error()
	}
	return fmt.Sprintf("%s %s: %v", f.section, f.row, f.cause)
}

// at blames one key for a mistake, if there is one.
func at(key string, err error) error {
	if err == nil {
		return nil
	}
	return fault{key: key, cause: err}
}

// in blames one row or section for a mistake, if there is one.
func in[ID ~string](table section, id ID, err error) error {
	if err == nil {
		return nil
	}
	f, placed := errors.AsType[fault](err)
	if !placed {
		f.cause = err
	}
	f.section, f.row = table, string(id)
	return f
}

func onLine(line int, cause error) error { return fmt.Errorf("line %d: %w", line, cause) }

func (rs *Ruleset) rowIDs() map[section][]string {
	return map[section][]string{
		methodRows: plain(ids(rs.Methods)), classRows: plain(rs.ClassIDs()), raceRows: plain(rs.RaceIDs()),
		traitRows: plain(rs.TraitIDs()), maimingRows: plain(rs.MaimingIDs()), purchaseRows: plain(rs.PurchaseIDs()),
		itemRows: ids(rs.Items), powerRows: ids(rs.Powers), skillRows: ids(rs.Skills), conditionRows: ids(rs.Conditions),
		kitRows: plain(ids(rs.Kits)), saveRows: plain(rs.SaveIDs()), numberRows: plain(ids(rs.Numbers)), scoreRows: plain(ids(rs.ScoreTables)),
	}
}

func plain[ID ~string](all []ID) (texts []string) {
	for _, id := range all {
		texts = append(texts, string(id))
	}
	return texts
}

// locate finds a fault's key in the text, or else the heading that lacks it.
func locate(err error, text string, written *Ruleset) error {
	f, _ := errors.AsType[fault](err)
	rows := written.rowIDs()[f.section]
	wanted := len(rows) - 1
	for i, id := range rows {
		if id == f.row {
			wanted = i
		}
	}
	line, row := 0, -1
	for _, s := range outline(text) {
		if !s.under(string(f.section)) {
			continue
		}
		if s.opensRow {
			row++
		}
		if row >= 0 && row != wanted {
			continue
		}
		if s.under(string(f.section), f.key) {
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

// Mistake is where a mistake in the rules lies, in the words of their file: a heading, a row's id and a key.
// Any of them may be empty.
type Mistake struct {
	Table, Row, Key string
	Cause           error
}

// Blame takes apart an error of Load's.
func Blame(err error) Mistake {
	f, placed := errors.AsType[fault](err)
	if !placed {
		return Mistake{Cause: err}
	}
	return Mistake{string(f.section), f.row, f.key, f.cause}
}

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
