package exchange

import (
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/app/internal/lineage"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
)

func TestEqualGainsAreAskedAboutWithTheirReasonsAndBothCount(t *testing.T) {
	table, home := parted(t)
	play(t, table, action.Receive{Coins: gold(10), Reason: "loot"}, action.GainExperience{Amount: 100}, gain("Torch", 3))
	play(t, home, action.Receive{Coins: gold(10), Reason: "wages"}, action.GainExperience{Amount: 100}, gain("Torch", 3))
	in := merged(t, table, exported(t, home))
	same(t, "the questions", asked(in), []string{"Experience", "Coins", "Torch"})
	same(t, "a merge comes first", in.NeedsMerge(), true)
	coins, state := in.Merge.Clashes[1], table.Record.State
	same(t, "the reasons", []string{coins.OurReasons, coins.TheirReasons}, []string{"+10 gold · Received 10 gold (loot)", "+10 gold · Received 10 gold (wages)"})
	same(t, "the result", []any{state.Coins, state.Experience, gear(table)}, []any{gold(120), 200, "Torch x6"})
}

func TestCoinsMergeByTheirValue(t *testing.T) {
	for worth, acts := range map[int][2]action.Action{
		9965: {action.Pay{Coins: kit.Coins{Silver: 3}}, action.Pay{Coins: kit.Coins{Copper: 5}}},
		5000: {action.Pay{Coins: gold(100)}, action.Receive{Coins: gold(50)}},
		-500: {action.Pay{Coins: gold(100)}, action.Pay{Coins: gold(5)}},
	} {
		table, home := parted(t)
		play(t, table, acts[0])
		play(t, home, acts[1])
		merged(t, table, printed(t, home))
		same(t, "the worth", table.Record.State.Coins.Worth(), worth)
	}
}

func TestASecondSheetCountsNothingTwiceAndBringsNothingBack(t *testing.T) {
	table, home := parted(t)
	play(t, home, gain("Rope", 1), action.GainExperience{Amount: 5})
	first := printed(t, home)
	merged(t, table, first)
	play(t, table, lose(table.Record.State.Items[0].ID))
	play(t, home, action.GainExperience{Amount: 2})
	merged(t, table, printed(t, home))
	same(t, "the first sheet has nothing new", merged(t, table, first).Merge.IsEmpty(), true)
	same(t, "experience and gear", []any{table.Record.State.Experience, gear(table)}, []any{7, ""})
}

func TestASheetWithOnlyANoteMergesAfterAnyNumberOfSteps(t *testing.T) {
	table, home := parted(t)
	play(t, home, action.SetNotes{Notes: "Owes the ferryman"})
	for range record.KeptSteps + 1 {
		play(t, table, action.Receive{Coins: gold(1)})
	}
	in := merged(t, table, printed(t, home))
	same(t, "a merge comes first, with no question", []any{in.NeedsMerge(), len(in.Merge.Clashes)}, []any{true, 0})
	same(t, "coins and notes", []any{table.Record.State.Coins, table.Record.State.Notes}, []any{gold(201), "Owes the ferryman"})
}

func TestNoChoiceLosesEitherText(t *testing.T) {
	for choice, want := range map[Choice]string{"": "Old\nOurs\nTheirs", KeepOurs: "Old\nOurs", TakeTheirs: "Old\nTheirs"} {
		table, home := parted(t, action.SetNotes{Notes: "Old"})
		play(t, table, action.SetNotes{Notes: "Old\nOurs"})
		play(t, home, action.SetNotes{Notes: "Old\nTheirs"})
		check(t, MergeFrom(table, *opened(t, printed(t, home)), map[string]Choice{"Notes": choice}))
		same(t, "the notes", table.Record.State.Notes, want)
		for _, text := range []string{"Ours", "Theirs"} {
			same(t, text+" is kept", strings.Contains(want, text) || inJournal(table, text), true)
		}
	}
}

func TestTwoCopiesThatEachTookALevelAreAskedWhichCounts(t *testing.T) {
	for _, choice := range []Choice{KeepOurs, TakeTheirs} {
		table, home := parted(t)
		play(t, table, action.LevelUp{})
		play(t, home, action.Damage{Amount: 3}, action.LevelUp{})
		sent := opened(t, printed(t, home))
		in := Compare(*table, *sent)
		same(t, "the first question", asked(in)[0], "Levels")
		want := map[Choice]*format.Document{KeepOurs: table, TakeTheirs: home}[choice].Record.State.Levels
		check(t, MergeFrom(table, *sent, map[string]Choice{"Levels": choice}))
		state := table.Record.State
		same(t, "the levels", state.Levels, want)
		same(t, "hit points", state.HitPoints, 10+want[1].Gained(0)-3)
	}
}

func TestWithNothingInCommonEachDifferenceIsAskedAndNoDefaultLoses(t *testing.T) {
	table, home := parted(t)
	home.Lineage = lineage.Lineage{Copy: "stranger"}
	play(t, table, gain("Rope", 1), action.SetNotes{Notes: "Ours"}, action.Receive{Coins: gold(5)})
	play(t, home, gain("Lamp", 2), action.SetNotes{Notes: "Theirs"}, action.SetRow{Row: notebook.Page{Title: "Ford"}})
	in := merged(t, table, printed(t, home))
	same(t, "the questions", asked(in), []string{"Notes", "Notebook, Ford", "Coins", "Rope", "Lamp"})
	state := table.Record.State
	same(t, "the result", []any{state.Notes, len(state.Notebook), state.Coins, gear(table)}, []any{"Ours\nTheirs", 1, gold(105), "Rope, Lamp x2"})

	play(t, home, action.Receive{Coins: gold(1)})
	merged(t, table, printed(t, home))
	same(t, "coins, now that they have a version in common", table.Record.State.Coins, gold(106))
}

func TestAFileThatWasCopiedAndNotExportedMergesAgainAndAgainBothWays(t *testing.T) {
	table := newHero(t)
	home := opened(t, saved(t, *table))
	for round := 1; round <= 3; round++ {
		play(t, table, action.GainExperience{Amount: 100})
		play(t, home, action.GainExperience{Amount: 1})
		merged(t, table, exported(t, home))
		same(t, "experience at the table", table.Record.State.Experience, 101*round)
		merged(t, home, printed(t, table))
		same(t, "experience at home", home.Record.State.Experience, 101*round)
	}
}

func TestAConflictedCopyMergesOnceAndLeavesTheName(t *testing.T) {
	_, ours := parted(t)
	play(t, ours, action.Receive{Coins: gold(1)})
	theirs := opened(t, saved(t, *ours))
	play(t, ours, action.Receive{Coins: gold(2)})
	play(t, theirs, action.Receive{Coins: gold(4)}, action.SetRow{Row: notebook.Page{Title: "Oath", Private: true}})
	conflicted := saved(t, *theirs.Copy("conflicted copy").(*format.Document))
	same(t, "the questions", asked(merged(t, ours, conflicted)), []string{"Coins"})
	same(t, "it has nothing more", merged(t, ours, conflicted).Merge.IsEmpty(), true)
	state := ours.Record.State
	same(t, "the result", []any{state.Name, state.Coins, len(state.Notebook)}, []any{"Ann", gold(107), 1})
}

func TestSheetsOfAnEarlierReleaseMergeTwice(t *testing.T) {
	table := newHero(t)
	home := opened(t, saved(t, *table))
	for round := 1; round <= 2; round++ {
		play(t, table, action.GainExperience{Amount: 100})
		play(t, home, action.GainExperience{Amount: 1})
		sheet := *home
		sheet.Lineage, sheet.Record.Undo = lineage.Lineage{}, nil
		merged(t, table, saved(t, sheet))
		same(t, "experience", table.Record.State.Experience, 101*round)
	}
}

func TestWhatIsKeptForAMergeTellsNothingOfWhatWasMadePrivateSince(t *testing.T) {
	table, home := parted(t)
	note := notebook.Page{Title: "Marker", Text: "Marker"}
	play(t, home, action.SetRow{Row: note}, action.SetOrientation{Orientation: "marker"})
	merged(t, table, printed(t, home))
	note.Private = true
	play(t, table, action.SetRow{Replaces: table.Record.State.Notebook[0].ID, Row: note}, action.SetPrivateOrientation{Private: true})
	sheet := strings.ToLower(string(printed(t, table)))
	for _, trace := range []string{"marker", "titled_notes", ".orientation="} {
		same(t, "a trace of "+trace, strings.Contains(sheet, trace), false)
	}
	play(t, home, action.SetRow{Replaces: home.Record.State.Notebook[0].ID, Row: notebook.Page{Title: "Marker", Text: "More"}})
	merged(t, table, printed(t, home))
	after := table.Record.State.Notebook
	same(t, "the note", []any{len(after), after[0].Text, after[0].Private}, []any{1, "More", true})
}

func TestWhatIsKeptForAMergeDoesNotGrowWithTheMerges(t *testing.T) {
	table, home := parted(t)
	for range 2 * record.KeptSteps {
		play(t, home, action.GainExperience{Amount: 1})
		check(t, MergeFrom(table, *opened(t, printed(t, home)), nil))
	}
	same(t, "the shares in a sheet", len(table.ForOthers().Lineage.Shares), 2)
	same(t, "the shares in the file, one for each step and one before", len(table.Lineage.Shares), record.KeptSteps+1)
}
