package exchange

import (
	"slices"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
)

// afterLoot has the table give 500 gold and a Crown after a backup, and the player take those in and gain 7 more.
func afterLoot(t *testing.T) (backup, home *format.Document) {
	table, home := parted(t)
	backup = opened(t, saved(t, *table))
	play(t, table, action.Receive{Coins: gold(500)}, gain("Crown", 1))
	play(t, home, action.Receive{Coins: gold(7)})
	merged(t, home, printed(t, table))
	return backup, home
}

func hasAllTheLoot(t *testing.T, doc *format.Document) {
	t.Helper()
	same(t, "coins", doc.Record.State.Coins, gold(607))
	same(t, "having the Crown", kit.Index(doc.Record.State.Items, "Crown") >= 0, true)
}

func TestAnEarlierVersionTakesNoLaterLootAwayWhicheverMergesFirst(t *testing.T) {
	for name, putBack := range map[string]func(*format.Document){
		"restored here":          func(d *format.Document) { d.Lineage = d.Lineage.Restored(d.Record, d.Saved) },
		"put back by the system": func(*format.Document) {},
	} {
		for _, tableFirst := range []bool{true, false} {
			t.Run(name, func(t *testing.T) {
				first, second := afterLoot(t)
				putBack(first)
				if !tableFirst {
					first, second = second, first
				}
				for range 2 {
					merged(t, first, printed(t, second))
					hasAllTheLoot(t, first)
					merged(t, second, printed(t, first))
					hasAllTheLoot(t, second)
				}
			})
		}
	}
}

func TestARestoredVersionAddsWhatWasPlayedSince(t *testing.T) {
	table, home := afterLoot(t)
	table.Lineage = table.Lineage.Restored(table.Record, table.Saved)
	play(t, table, action.Receive{Coins: gold(20)})
	merged(t, table, printed(t, home))
	same(t, "coins", table.Record.State.Coins, gold(627))
}

func TestLootThatWasUndoneStaysUndone(t *testing.T) {
	table, home := parted(t)
	play(t, table, action.Receive{Coins: gold(500)})
	merged(t, home, printed(t, table))
	_, err := table.Record.UndoStep()
	check(t, err)
	play(t, table, action.Receive{Coins: gold(50)})
	play(t, home, action.Receive{Coins: gold(7)})
	merged(t, table, printed(t, home))
	same(t, "coins", table.Record.State.Coins, gold(157))
}

func TestWoundsThatAreMortalOnlyTogetherAskAboutSurvivalAndTheMergeRecordsThem(t *testing.T) {
	table, home := parted(t)
	play(t, table, action.Damage{Amount: 12})
	play(t, home, action.Damage{Amount: 13})
	in := merged(t, table, printed(t, home))
	same(t, "the offer", slices.ContainsFunc(in.Merge.Clashes, func(c Clash) bool { return c.Both == "−15, a mortal wound" }), true)
	same(t, "hit points", table.Record.State.HitPoints, -15)
	same(t, "the open question", table.Record.State.Pending().Kind, character.MortalWound)
	same(t, "the journal's having the numbers", inJournal(table, "Hit points −2 → −15"), true)
}
