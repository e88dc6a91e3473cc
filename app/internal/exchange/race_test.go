package exchange

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
)

func TestAKindOfConstructGoesWithTheRaceThatIsTaken(t *testing.T) {
	table, home := parted(t, action.Correct{Race: "construct", Construct: character.Awakened})
	play(t, table, action.Correct{Race: "dwarf"})
	play(t, home, action.Ensoul{})
	sent := printed(t, home)
	in := Compare(*table, *opened(t, sent))
	choices := make(map[string]Choice)
	for _, field := range asked(in) {
		choices[field] = TakeTheirs
	}
	check(t, MergeFrom(table, in.Document, choices))
	same(t, "the race", table.Record.State.Race, "dwarf")
	same(t, "the kind of Construct", table.Record.State.Construct, "")
}
