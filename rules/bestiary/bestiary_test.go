package bestiary

import (
	"reflect"
	"testing"

	"unbowed/rules/kit"
)

func TestOurFortyFoesSpanFifteenHitDiceAndEachHasATrait(t *testing.T) {
	ours, hitDice := Ours(), map[int]bool{}
	equal(t, "the size", len(ours), 40)
	equal(t, "the error", ours.Validate(), nil)
	for _, kind := range ours {
		hitDice[kind.HitDice] = true
		if len(kind.Traits) == 0 || kind.Spoils.Experience == 0 {
			t.Errorf("%s has no trait or no experience", kind.Name)
		}
		for _, power := range kind.Powers {
			if condition := power.Use.Condition; condition != nil && condition.DescribeEffects() == "" {
				t.Errorf("the %s of %s does nothing", condition.Name, kind.Name)
			}
		}
	}
	equal(t, "the number of different hit dice", len(hitDice), 15)
	equal(t, "the goblins of 1 hit die", kit.Labels(ours.Search("gob", 1, 1))[:2], []string{"Goblin Skirmisher", "Goblin Firepot"})
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}
