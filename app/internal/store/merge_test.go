package store

import (
	"reflect"
	"slices"
	"testing"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
)

// parted gives the table's copy of a character with ten arrows, and the one that went home.
func parted(t *testing.T) (table, home format.Document) {
	table = added(t, emptyLibrary(t), "Ann")
	play(t, &table, action.SetRow{Row: kit.Item{Name: "Arrows", Quantity: 10}})
	home = table
	home.Record.Journal = slices.Clone(table.Record.Journal)
	return table, home
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

func TestAMergeTakesEachSidesChangesAndAsksWhereBothChanged(t *testing.T) {
	table, home := parted(t)
	play(t, &table, action.AddItems{Items: []kit.Item{{Name: "Ring", Quantity: 1}, {Name: "Arrows", Quantity: 5}}})
	play(t, &table, action.SetNotes{Notes: "At the table"})
	play(t, &home, action.SetRow{Replaces: home.Record.State.Items[0].ID, Row: kit.Item{Name: "Arrows", Quantity: 7}})
	play(t, &home, action.GainExperience{Amount: 90})
	play(t, &home, action.SetNotes{Notes: "At home"})
	before, lines := table.Record.State, len(table.Record.Journal)

	clashes := exchange.Compare(table, home).Merge.Clashes
	clashes[1].OurReasons, clashes[1].TheirReasons = "", ""
	same(t, "the clashes", clashes, []exchange.Clash{
		{Field: "Notes", Ours: "At the table", Theirs: "At home", Both: "At the table\nAt home", Default: exchange.TakeBoth},
		{Field: "Arrows", Ours: "15", Theirs: "7", Both: "12", Default: exchange.TakeBoth},
	})
	check(t, exchange.MergeFrom(&table, home, map[string]exchange.Choice{"Arrows": exchange.TakeBoth, "Notes": exchange.TakeTheirs}))
	state := table.Record.State
	same(t, "the items", kit.Labels(state.Items), []string{"Arrows", "Ring"})
	same(t, "arrows, experience and notes", []any{state.Items[0].Quantity, state.Experience, state.Notes}, []any{12, 90, "At home"})
	same(t, "the new lines, with the replaced notes and the merge's own", len(table.Record.Journal)-lines, 3+2)
	_, err := table.Record.UndoStep()
	check(t, err)
	same(t, "the state after one undo", table.Record.State, before)
}

func TestASecondMergeCountsNothingTwice(t *testing.T) {
	table, home := parted(t)
	for round := 1; round <= 2; round++ {
		play(t, &table, action.GainExperience{Amount: 100})
		play(t, &home, action.GainExperience{Amount: 1})
		check(t, exchange.MergeFrom(&table, home, map[string]exchange.Choice{"Experience": exchange.TakeBoth}))
		same(t, "experience", table.Record.State.Experience, 101*round)
	}
}

func TestAMergeNeedsOnlyOneCopyToRememberWhereTheyParted(t *testing.T) {
	table, home := parted(t)
	play(t, &home, action.SetNotes{Notes: "At home"})
	for range record.KeptSteps + 1 {
		play(t, &table, action.GainExperience{Amount: 1})
	}
	forgetful := home
	forgetful.Record.Undo = nil
	same(t, "a merge that neither remembers", exchange.Compare(table, forgetful).Merge.Unrelated, true)
	check(t, exchange.MergeFrom(&table, home, nil))
	same(t, "experience and notes", []any{table.Record.State.Experience, table.Record.State.Notes}, []any{101, "At home"})
}

func TestAMergeKeepsThePrivateNotesThatTheOtherCopyNeverSaw(t *testing.T) {
	table, _ := parted(t)
	play(t, &table, action.SetRow{Row: notebook.Page{Title: "Secret", Private: true}})
	home := table
	home.Record = table.Record.Shared()
	play(t, &table, action.Damage{Amount: 1})
	play(t, &home, action.GainExperience{Amount: 5})
	check(t, exchange.MergeFrom(&table, home, nil))
	same(t, "notes and experience", []int{len(table.Record.State.Notebook), table.Record.State.Experience}, []int{1, 5})
}
