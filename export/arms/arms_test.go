package arms

import (
	"fmt"
	"image/color"
	"reflect"
	"strings"
	"testing"

	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func TestEveryStandardClassHasADrawingOfItsOwn(t *testing.T) {
	rs := rulesfile.Standard()
	bearers := map[string]string{Draw("", "").Emblem.String(): "anybody"}
	for _, class := range rs.Classes {
		drawn := Draw("", EmblemOfClass(rs, class.ID)).Emblem.String()
		if other, taken := bearers[drawn]; taken {
			t.Errorf("%s has the emblem of %s", class.Name, other)
		}
		bearers[drawn] = class.Name
	}
	for _, emblem := range ruleset.Emblems() {
		if emblems[emblem] == "" {
			t.Errorf("%s has no drawing", emblem)
		}
	}
}

func TestHouseRulesChooseAnEmblem(t *testing.T) {
	class := func(id, more string) string {
		return fmt.Sprintf("[[class]]\nid = %q\nhit_die = \"1d8\"\nspirit = [%s1]\n%s\n", id, strings.Repeat("1, ", 16), more)
	}
	rs, err := rulesfile.Load(class("dragoon", `emblem = "horseshoe"`) + class("cook", "") + class("paladin", ""))
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[ruleset.ClassID]Emblem{"dragoon": "horseshoe", "cook": "", "paladin": "sun"} {
		if got := EmblemOfClass(rs, id); got != want {
			t.Errorf("%s bears %q, want %q", id, got, want)
		}
	}
	_, err = rulesfile.Load(class("cook", `emblem = "ladle"`))
	if err == nil || !strings.Contains(err.Error(), "it takes antlers, anvil, axe") {
		t.Errorf("an unknown emblem gives %v", err)
	}
}

func TestArmsFollowFromTheID(t *testing.T) {
	if !reflect.DeepEqual(Image("bran", "sun", 28), Image("bran", "sun", 28)) {
		t.Error("one id has two arms")
	}
	fields := make(map[string]bool)
	for i := range 100 {
		d := Draw(fmt.Sprint(i), "")
		if d.field == d.second {
			t.Errorf("id %d has one tincture twice", i)
		}
		fields[fmt.Sprint(d.field, d.second, d.Division)] = true
	}
	// Of 336 fields, a hundred fair draws give about 87.
	if len(fields) < 75 {
		t.Errorf("100 ids have only %d fields", len(fields))
	}
}

func TestTheShieldHasAGoldRimAndNothingRoundIt(t *testing.T) {
	picture := Image("bran", "sun", 100)
	for at, want := range map[[2]int]color.RGBA{{2, 50}: {}, {15, 90}: {}, {12, 30}: gold, {50, 4}: gold, {50, 24}: paleGold} {
		if got := picture.At(at[0], at[1]); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}
