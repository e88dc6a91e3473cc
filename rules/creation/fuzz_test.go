package creation_test

import (
	"os"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/rulesfile"
)

func FuzzHouseRulesAreRefusedOrMakeACharacterThatCanBeMaimed(f *testing.F) {
	for _, path := range []string{"../../docs/examples/dragoon.toml", "../rulesfile/data/core.toml", "../rulesfile/data/maiming.toml", "../rulesfile/data/momentum.toml"} {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		rs, err := rulesfile.Load(text)
		if err != nil {
			return
		}
		d := creation.New()
		d.Level, d.Class, d.Race = 3, rs.Classes[len(rs.Classes)-1].ID, rs.Races[len(rs.Races)-1].ID
		if err := d.RollRest(rs, nil, dice.Seeded(1)); err != nil {
			t.Fatal(err)
		}
		c, _, err := creation.Finish(rs, d)
		if err != nil {
			t.Fatal(err)
		}
		outcome, err := action.Apply(rs, c, action.Maim{}, dice.Seeded(2))
		if err != nil || outcome.Character.Validate(rs) != nil {
			t.Fatal(err, outcome.Character.Validate(rs))
		}
	})
}
