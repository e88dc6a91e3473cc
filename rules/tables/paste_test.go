package tables

import (
	"errors"
	"strings"
	"testing"

	"unbowed/rules/dice"
)

var pasted = map[string]string{
	"Rain\nFog\nSun": "d3 1: Rain|2: Fog|3: Sun|",
	"\ufeff• Rain\r\n\r\n- Fog\r\n* Sun\r\n":         "d3 1: Rain|2: Fog|3: Sun|",
	"1-3 Rain\n4–6: Fog":                             "d6 1–3: Rain|4–6: Fog|",
	"01. Rain\n02.Fog\n3) Sun\n(4) Hail":             "d4 1: Rain|2: Fog|3: Sun|4: Hail|",
	"01-50\tRain\n51 – 99\tFog\n00\tFrogs":           "d100 1–50: Rain|51–99: Fog|100: Frogs|",
	"1 to 5 - Rain\n6-0 — Fog":                       "d10 1–5: Rain|6–10: Fog|",
	"1,2 Rain\n3, 4 Fog":                             "d4 1–2: Rain|3–4: Fog|",
	"- 1-2 Rain\n- 3-4 Fog":                          "d4 1–2: Rain|3–4: Fog|",
	"d4\tWeather\n1\tRain\n2-4\tFog":                 "d4 1: Rain|2–4: Fog|",
	"Weather\n1. Rain\n2. Fog":                       "d2 1: Rain|2: Fog|",
	"| 2d4 | Sky |\n|---|:-:|\n| 2-4 | A |\n|5-8|B|": "2d4 2–4: A|5–8: B|",
	"11-26 Rain\n31-66 Fog":                          "d66 11–26: Rain|31–66: Fog|",
	"1 Rain\n3 Sun\n2 Fog\n4 Hail":                   "d4 1: Rain|2: Fog|3: Sun|4: Hail|",
	"1-3 Rain that goes\non for days\n4\nFog":        "d4 1–3: Rain that goes on for days|4: Fog|",
	"3 goblins\n2 wolves\nA troll":                   "d3 1: 3 goblins|2: 2 wolves|3: A troll|",
	"1 ogre\na troll\nan imp":                        "d3 1: 1 ogre|2: a troll|3: an imp|",
	"1,Rain,cold |\n2,Fog,damp":                      "d2 1: Rain · cold|2: Fog · damp|",
	"1: , and rain":                                  "d1 1: , and rain|",
	"1d6 goblins\n2d4 wolves":                        "d2 1: 1d6 goblins|2: 2d4 wolves|",
	"1. 3 goblins\n2. 2-8 rats":                      "d2 1: 3 goblins|2: 2-8 rats|",
}

// readOne gives the first table of a text, or why one was skipped.
func readOne(text string) (Table, error) {
	reading := Read("", text)
	if len(reading.Skipped) > 0 {
		return Table{}, reading.Skipped[0]
	}
	return reading.Tables[0], nil
}

func TestTablesAreReadAsPeoplePasteThem(t *testing.T) {
	for text, want := range pasted {
		table, err := readOne(text)
		if got := strings.ReplaceAll(strings.Replace(table.Text(), "\n", " ", 1), "\n", "|"); err != nil || got != want {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestAMistakeIsReportedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"1-3 Rain\r\n\r\n6 Fog":             "line 3: there is a gap before it, with no entry for 4–5",
		"1 Rain\n2 Fog\n4 Sun":              "line 3: there is a gap before it, with no entry for 3",
		"1-3 Rain\n3-6 Fog":                 "line 2: 3–6 overlaps 1–3 on line 1",
		"3-4 Rain\n5-7 Fog":                 "line 1: there is a gap before it, with no entry for 1–2",
		"1-3 Rain\n6-4 Fog":                 "line 2: the range 6–4 runs backward",
		"1-3 Rain\nFog\n5-6 Sun":            "line 2: “Fog” has no number, though other lines have",
		"1-3 Rain\n4-6":                     "line 2: the entry cannot be blank",
		"1-5000 Rain":                       "line 1: no die goes past 1000",
		strings.Repeat("a\n", maxEntries+1): "line 1001: a table can have at most 1000 entries",
	} {
		if _, err := readOne(text); !errors.As(err, &LineError{}) || err.Error() != want {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
}

func TestAPastedTableCanBeKeptRolledAndEdited(t *testing.T) {
	for text := range pasted {
		table, err := readOne(text)
		drawn, drawErr := Draw([]Table{table}, dice.Seeded(uint64(len(text))))
		_, entries, _ := strings.Cut(table.Text(), "\n")
		again, againErr := readOne(entries)
		err = errors.Join(err, table.Validate(), drawErr, againErr)
		if err != nil || drawn.Text == "" || again.Text() != table.Text() {
			t.Errorf("%q rolled %q and came back as %q: %v", text, drawn.Text, again.Text(), err)
		}
	}
}
