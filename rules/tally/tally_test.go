package tally_test

import (
	"strconv"
	"testing"

	"unbowed/rules/tally"
)

func TestAFloorOrACapIsAPartOnlyWhenItBites(t *testing.T) {
	score := tally.Of("Base", 3).Plus("Nothing", 0).Plus("Teeth", -4)
	for want, parts := range map[string]tally.Parts{
		"3 − 4 + 2": score.AtLeast("Floor", 1),
		"3 − 4":     score.AtLeast("Floor", -1).AtMost("Cap", -1),
		"12 − 4":    tally.Of("Base", 12).AtMost("Cap", 8),
		"0":         nil,
	} {
		if parts.Sum() != want {
			t.Errorf("got %q, want %q", parts.Sum(), want)
		}
	}
}

func TestTwoNumbersBuiltOnOneDoNotShareParts(t *testing.T) {
	base := append(make(tally.Parts, 0, 4), tally.Part{Source: "Base", Amount: 10})
	one, other := base.Plus("One", 1), base.Plus("Other", 2)
	if one.Total() != 11 || other.Total() != 12 {
		t.Errorf("got %v and %v", one, other)
	}
}

func TestALongSumFoldsIntoRunsWithTheSameTotal(t *testing.T) {
	parts := tally.Of("Faith", 15)
	for level := 1; level <= 12; level++ {
		parts = parts.Plus("Paladin "+strconv.Itoa(level)+", at Faith 15", 6)
	}
	runs := parts.Plus("Thief 1, at Faith 15", 1).Runs()
	want := tally.Part{Source: "Paladin 1 to 12, at Faith 15", Amount: 72}
	if len(runs) != 3 || runs[1].Part != want || runs[1].Working() != "12 × 6" {
		t.Errorf("got %v", runs)
	}
}
