package export

import (
	"slices"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
)

func TestDifferencesTellTheHealthPoolFromTheHealthSaveAndItsModifier(t *testing.T) {
	before, after := wizard(t), wizard(t)
	before.State.SaveTargets = map[roll.Save]int{roll.Health: 11}
	after.State.SaveTargets = map[roll.Save]int{roll.Health: 9}
	after.State.Momentum.Health.Now = 7
	after.State.Adjustments = []character.Adjustment{{On: kit.HealthSave, Amount: 1, Label: "Ring"}}
	got := Differences(Subject{Rules: standard, Record: before}, Subject{Rules: standard, Record: after})
	for _, want := range []string{"Health: 10/10 → 7/10", "Health save target: 11 → 9", "Health save: none → +1"} {
		if !slices.Contains(got, want) {
			t.Errorf("got %q, want %q among them", got, want)
		}
	}
}
