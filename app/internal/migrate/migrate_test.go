package migrate

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"unbowed/rules/ruleset"
)

func parsed(t *testing.T, text string) (file object) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheInputsOfASavedStepAreRespelledAtAnyDepth(t *testing.T) {
	inputs := parsed(t, `{"NPC": "Kept As Is", "Foes": [{"kind": {"HitDice": 2, "hit_points": 9}}]}`)
	respell(inputs)
	if want := parsed(t, `{"npc": "Kept As Is", "foes": [{"kind": {"hit_dice": 2, "hit_points": 9}}]}`); !reflect.DeepEqual(inputs, want) {
		t.Errorf("got %v, want %v", inputs, want)
	}
}

func TestAnUpgradeSeesEachStateWholeAndStoresASharedRowOnce(t *testing.T) {
	file := parsed(t, `{
		"state": {"Gear": "Rope", "items": [{"name": "Axe"}, {"name": "Bell"}]},
		"undo": [
			{"state": {}, "rows": {"items": [{"at": 1, "drop": 2}]}},
			{"label": "a note"},
			{"state": {}, "rows": {"same_gear": true, "items": [{"at": 2, "put": [{"name": "Cup"}]}]}}
		]}`)
	var seen []string
	err := upgradeStates(file, func(state object, _ *ruleset.Ruleset) {
		names := as[string](state["gear"])
		for _, item := range objects(state["items"]) {
			item["name"] = as[string](item["name"]) + "!"
			names += " " + as[string](item["name"])
		}
		seen = append(seen, names)
	})
	if want := []string{"Rope Axe! Bell!", " Axe!", "Rope Axe! Bell! Cup!"}; err != nil || !slices.Equal(seen, want) {
		t.Errorf("saw %q (%v), want %q", seen, err, want)
	}
	if copies := strings.Count(fmt.Sprint(file), "Axe"); copies != 1 {
		t.Errorf("the axe is stored %d times", copies)
	}
}

func TestAnOldStepThatPointsOutsideItsListIsRefused(t *testing.T) {
	_, err := Character.Apply([]byte(`{"state": {}, "undo": [{"state": {}, "rows": {"items": [{"at": 0, "drop": 1}]}}]}`), 2)
	if !errors.Is(err, errBadRows) {
		t.Errorf("got %v", err)
	}
}
