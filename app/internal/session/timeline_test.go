package session_test

import (
	"slices"
	"testing"

	"unbowed/rules/action"
)

func TestMergedLinesStandInACampaignsJournalWhereTheyHappened(t *testing.T) {
	table := newComputer(t)
	home, file := table.another(), party[0]
	home.do(file, action.GainExperience{Amount: 1})
	table.do(party[1], action.GainExperience{Amount: 2})
	table.do(file, action.GainExperience{Amount: 3})
	table.done(table.character(file).Merge(home.character(file).ForOthers(), nil))
	var titles []string
	for _, line := range slices.Backward(slices.Collect(table.campaign().Timeline())[:4]) {
		titles = append(titles, line.Title)
	}
	equal(t, "the lines", titles, []string{"Gained 1 experience", "Gained 2 experience", "Gained 3 experience", "Merged with an import"})
}
