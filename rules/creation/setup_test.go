package creation_test

import (
	"reflect"
	"testing"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

var standard = rulesfile.Standard()

// finished gives the sheet of a draft, with any open dice showing 4.
func finished(t *testing.T, rs *ruleset.Ruleset, d creation.Draft) sheet.Sheet {
	t.Helper()
	return sheet.Derive(rs, pregen.Finish(t, rs, d))
}

// rolled gives the sheet after a step has taken exactly those faces.
func rolled(t *testing.T, rs *ruleset.Ruleset, d creation.Draft, step creation.Step, faces ...int) sheet.Sheet {
	t.Helper()
	if err := d.Roll(rs, step, faces, dice.ByHand{}); err != nil {
		t.Fatal(err)
	}
	if progress := creation.Preview(rs, d).Steps[step]; !progress.Done() {
		t.Fatalf("after %v, %s", faces, progress.Missing)
	}
	return finished(t, rs, d)
}

func ofRace(race, former ruleset.RaceID) creation.Draft {
	d := pregen.Paladin()
	d.Race, d.FormerRace, d.Construct = race, former, "living"
	return d
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
