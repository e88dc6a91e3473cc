package migrate_test

import (
	"strings"
	"testing"

	"unbowed/app/internal/migrate"
)

func TestABareD66HasSixtySixSidesOnlyInAFileOfTheFirstFormat(t *testing.T) {
	const file = `{"character": {"name": "d66", "weapons": [{"name": "Flail", "damage": "d66+2d66"}]}, "journal": []}`
	for version, want := range map[int]string{1: `"1d66+2d66"`, 2: `"d66+2d66"`} {
		got, err := migrate.Character.Apply([]byte(file), version)
		if err != nil || !strings.Contains(string(got), want) || !strings.Contains(string(got), `"name":"d66"`) {
			t.Errorf("format %d gave %s, %v; want %s", version, got, err, want)
		}
	}
}
