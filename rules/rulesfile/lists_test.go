package rulesfile_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func TestTheListsAreLongEnoughAndEveryClassHasAKit(t *testing.T) {
	rs := rulesfile.Standard()
	if len(rs.Items) < 60 || len(rs.Powers) < 24 || len(rs.Skills) < 30 || len(rs.Conditions) < 14 {
		t.Errorf("%d items, %d powers, %d skills and %d conditions", len(rs.Items), len(rs.Powers), len(rs.Skills), len(rs.Conditions))
	}
	for _, class := range rs.ClassIDs() {
		if rs.Kit(class).Class != class {
			t.Errorf("%s has no kit of its own", class)
		}
	}
}

func TestAPastedLineGivesANameAndAQuantity(t *testing.T) {
	for line, want := range map[string]string{
		"3 torches": "Torch x3", "Arrows x20": "Arrows x20", "- Candles (5)": "Candle x5", "• 2× odd socks": "odd socks x2",
		"50 feet of twine": "50 feet of twine", "Tarp 10 x 10": "Tarp 10 x 10", "1. Lucky coin": "Lucky coin",
	} {
		if items := rulesfile.Standard().ReadItems("\r\n" + line + "\r\n"); len(items) != 1 || items[0].GearLine() != want {
			t.Errorf("%q gives %+v, want %q", line, items, want)
		}
	}
}

func TestSearchPutsNamesBeforeTexts(t *testing.T) {
	if got := kit.Labels(rulesfile.Standard().Search("LAMP oil").Items); !slices.Equal(got, []string{"Lamp oil", "Lantern"}) {
		t.Errorf("found %q", got)
	}
}

func TestTypedEffectsAreRead(t *testing.T) {
	const typed = "attack:1, str:raise 18, dex:cap 8, Listen:-10%, saves:advantage@against fear"
	effects, err := rulesfile.Standard().ParseEffects(typed, []string{"Listen"})
	want := []kit.Effect{
		{On: kit.Attacks, Add: 1}, {On: kit.Strength, RaiseTo: 18}, {On: kit.Dexterity, Cap: 8}, {On: kit.Skills, Skill: "Listen", Percent: -10},
		{On: kit.Saves, Edge: kit.WithAdvantage, When: "against fear"},
	}
	if err != nil || !reflect.DeepEqual(effects, want) {
		t.Errorf("read as %v, %v", effects, err)
	}
}

func TestHouseRulesAddToAListOrReplaceIt(t *testing.T) {
	rs, err := rulesfile.Load(`replace_lists = ["power"]
[[item]]
name = "rope"
weight = 3
[[item]]
name = "Troll draught"
use = { condition = { name = "Regenerating" } }
[[power]]
name = "Leap"
[[kit]]
class = "warrior"
carried = ["Troll draught x2"]`)
	if err != nil {
		t.Fatal(err)
	}
	draught := rs.KitItems(rs.Kit("warrior"))[0]
	got := []any{len(rs.Items), rs.Items[kit.Index(rs.Items, "Rope")].Weight, kit.Labels(rs.Powers), draught.Quantity, draught.Use.Condition.Heal.String()}
	if want := []any{len(rulesfile.Standard().Items) + 1, 3.0, []string{"Leap"}, 2, "d4"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMistakeInAListNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[[item]]\nname = 'Anvil'\nweight = -1":                               "line 3",
		"[[kit]]\nclass = 'thief'\nworn = ['Top hat']":                        "the lists have no",
		"[[skill]]\nname = 'Hop'\ncheck = { percent = 5, attribute = 'dex' }": "a roll is one of",
		"replace_lists = ['maiming']":                                         "replace_lists",
	} {
		if _, err := rulesfile.Load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}
