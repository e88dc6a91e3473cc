package sheet_test

import (
	_ "embed"
	"strings"
	"testing"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

//go:embed testdata/gaianar.txt
var figures string

// table gives the cells of one table of the figures, with its head as the first row.
func table(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	_, rest, _ := strings.Cut(strings.ReplaceAll(figures, "\r", ""), "# "+name+"\n")
	text, _, _ := strings.Cut(rest, "\n\n")
	for line := range strings.Lines(text) {
		var cells []string
		for cell := range strings.SplitSeq(strings.Trim(line, "|\n"), "|") {
			cells = append(cells, strings.TrimSpace(cell))
		}
		rows = append(rows, cells)
	}
	if len(rows) < 2 {
		t.Fatalf("there is no table %s", name)
	}
	return rows
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// number reads a cell, where a blank is 0.
func number(cell string) int {
	if cell == "" {
		return 0
	}
	return must(words.ParseNumber(cell))
}

// faces lists the scores or the faces of a cell such as "2–3".
func faces(cell string) (all []int) {
	low, high, isRange := strings.Cut(cell, "–")
	if !isRange {
		high = low
	}
	for face := number(low); face <= number(high); face++ {
		all = append(all, face)
	}
	return all
}

var gaianar = must(rulesfile.LoadSet("gaianar"))

// draft is a Human with 10 in everything, and neither bane nor boon.
func draft(class string, level int) creation.Draft {
	d := creation.New()
	d.Name, d.Race, d.Class, d.Level = "Test", "human", ruleset.ClassID(words.Slug(class)), level
	for _, attribute := range kit.Attributes() {
		d.Scores[attribute] = 10
	}
	d.Pick(creation.Fortune)
	return d
}

func made(t *testing.T, rs *ruleset.Ruleset, d creation.Draft, given map[creation.Step][]int) sheet.Sheet {
	t.Helper()
	if err := d.RollRest(rs, given, dice.Seeded(1)); err != nil {
		t.Fatal(err)
	}
	c, _, err := creation.Finish(rs, d)
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Derive(rs, c)
}

func skill(s sheet.Sheet, name string) kit.Skill {
	if i := kit.Index(s.Skills(), name); i >= 0 {
		return s.Skills()[i]
	}
	return kit.Skill{}
}
