package tally_test

import (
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
