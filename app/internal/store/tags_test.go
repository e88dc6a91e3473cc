package store

import (
	"encoding"
	"encoding/json"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
)

// savedSteps has one of each type in a saved.Kinds, whose fields are stored as a step's inputs.
var savedSteps = []any{
	action.Earn{}, action.LongRest{}, action.PassDays{}, action.Rest{}, action.StartScene{}, action.EndScene{}, action.EndRound{},
	action.EndDanger{}, action.SetHouseRules{}, action.Affected{}, action.Damage{}, action.Save{},
	campaign.Join{}, campaign.SetAway{}, campaign.Roll{}, campaign.RollTable{}, campaign.Engage{}, campaign.Begin{}, campaign.Enlist{}, campaign.NextTurn{},
	campaign.Affect{}, campaign.UsePower{}, campaign.CallSave{}, campaign.FairFight{},
	campaign.Attack{}, campaign.Routine{}, campaign.Recharge{}, campaign.TestMorale{}, campaign.Share{}, campaign.StashItems{},
	campaign.TakeMove{}, campaign.GoOn{}, campaign.SettleFight{},
	solo.Ask{}, solo.Spark{}, solo.Draw{}, solo.BeginScene{}, solo.MeetSomeone{}, solo.RollOn{}, solo.SettleScene{},
	solo.DrawOpening{}, solo.PickPerson{}, solo.PickQuest{},
}

// untagged lists the stored fields of a type, at any depth, whose key is only their Go name.
func untagged(t reflect.Type, seen map[reflect.Type]bool) (fields []string) {
	writesItself := t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
	if seen[t] || writesItself {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return untagged(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if key == "-" || (!field.IsExported() && !field.Anonymous) {
				continue
			}
			if !field.Anonymous && (key == "" || key != strings.ToLower(key)) {
				fields = append(fields, t.String()+"."+field.Name)
			}
			fields = append(fields, untagged(field.Type, seen)...)
		}
	default:
	}
	return fields
}

func TestEveryStoredFieldSpellsItsKeyInATag(t *testing.T) {
	files := []any{
		format.Header{}, record.Step{}, record.StepOf[campaign.State]{}, Draft{}, Settings{}, bestiaryFile{}, shelved[tables.Table]{}, kit.Lists{},
	}
	seen := make(map[reflect.Type]bool)
	for _, stored := range slices.Concat(files, savedSteps) {
		for _, field := range untagged(reflect.TypeOf(stored), seen) {
			t.Errorf("%s has no lower-case json tag, so renaming it would lose what files hold", field)
		}
	}
}

func TestEveryKindOfSavedStepHasItsTagsChecked(t *testing.T) {
	sources, err := filepath.Glob("../../../rules/*/*.go")
	check(t, err)
	var declared, listed []string
	for _, source := range sources {
		for _, kinds := range regexp.MustCompile(`(?s)= saved\.Kinds\[.*?\n\t?}`).FindAllString(contents(t, source), -1) {
			for _, kind := range regexp.MustCompile(`(\w+){}`).FindAllStringSubmatch(kinds, -1) {
				declared = append(declared, kind[1])
			}
		}
	}
	for _, step := range savedSteps {
		listed = append(listed, reflect.TypeOf(step).Name())
	}
	same(t, "savedSteps", slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(declared)))
}
