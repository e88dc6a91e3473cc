package record_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/rulesfile"
)

var (
	standard = rulesfile.Standard()
	stamp    = record.Stamp{ID: "step", At: time.Date(2030, time.May, 1, 19, 0, 0, 0, time.UTC)}
)

func begin(t *testing.T) *record.Record {
	t.Helper()
	r := record.Begin(pregen.Finish(t, standard, pregen.Paladin()), []journal.Entry{{Title: "Made"}}, stamp.At)
	return &r
}

func do(t *testing.T, r *record.Record, a action.Action, faces ...int) {
	t.Helper()
	err := actiontest.Do(r, standard, a, pregen.Dice(faces...), stamp)
	must(t, err)
}

// cross takes a step with UndoStep or RedoStep, and gives its label.
func cross(t *testing.T, step func() (string, error)) string {
	t.Helper()
	label, err := step()
	must(t, err)
	return label
}

// lines is the journal in short: titles, and the text of notes.
func lines(r *record.Record) string {
	var all []string
	for _, entry := range r.Journal {
		if entry.Tone == journal.Note {
			entry.Title = entry.Detail
		}
		all = append(all, entry.Title)
	}
	return strings.Join(all, "; ")
}

func encode(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	return string(text)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
