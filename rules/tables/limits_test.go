package tables_test

import (
	"strings"
	"testing"

	"unbowed/rules/tables"
)

func TestATextPastALimitIsRefusedWithThatLimit(t *testing.T) {
	for _, c := range []struct{ file, text, limit string }{
		{"quotes.md", strings.Repeat(">", 200_000), "20 kB for a line"},
		{"quotes.md", strings.Repeat(">", 101) + " Rain", "100 spaces, bullets and quote marks"},
		{"wide.md", strings.Repeat("|a", 200) + "|\n", "100 columns"},
		{"wide.csv", "d2" + strings.Repeat(",a", 100) + "\n1,Rain\n2,Fog", "100 columns"},
		{"wide.csv", strings.Repeat("a,", 200_000), "20 kB for a line"},
		{"padded.md", "|d6" + strings.Repeat("|a", 90) + "|\n" + strings.Repeat("|-", 91) + "|\n" + strings.Repeat("|1\n", 2000), "100,000 cells"},
		{"many.md", strings.Repeat("# Sky\n- Rain\n- Fog\n", 190_000), "30,000 lines"},
		{"many.md", strings.Repeat("# Sky\n- Rain\n- Fog\n", 2001), "2,000 tables"},
		{"links.md", strings.Repeat("[a](\n", 1001), "1,000 Markdown marks"},
		{"links.md", strings.Repeat(strings.Repeat("[a](", 500)+"\n\n", 201), "100,000 Markdown marks"},
		{"endless.txt", "1: a\n" + strings.Repeat(strings.Repeat("x", 100)+"\n", 25_000) + "2: b", "at most 500 characters"},
	} {
		reading := tables.Read(c.file, c.text)
		if len(reading.Tables) > 0 || !strings.Contains(reading.Skipped[0].Error(), c.limit) {
			t.Errorf("%s gave %d tables and %.200v, want a refusal with %q", c.file, len(reading.Tables), reading.Skipped, c.limit)
		}
	}
}

func TestTheEmptyColumnsOfASpreadsheetAndALongRuleAreWithinTheLimits(t *testing.T) {
	empty, rule := strings.Repeat(",", 1000), strings.Repeat("-", 300)
	for file, text := range map[string]string{
		"sky.csv": "d2,Sky" + empty + "\n1,Rain" + empty + "\n2,Fog" + empty,
		"sky.md":  rule + "\n\n|d2|Sky|\n|-|" + rule + "|\n|1|Rain|\n|2|Fog|",
	} {
		if reading := tables.Read(file, text); len(reading.Tables) != 1 || reading.Tables[0].Text() != "d2\n1: Rain\n2: Fog\n" {
			t.Errorf("%s gave %v", file, reading)
		}
	}
}
