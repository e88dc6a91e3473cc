package rulesfile

import (
	"reflect"
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

func TestWordsForAnEffectComeFromTheEffect(t *testing.T) {
	const sprain = "[[maiming]]\nid = 'sprain'\ncures = ['bed-rest']\n"
	const worse = "effects = [{ on = 'attack', add = -3 }]\n"
	for written, want := range map[string][2]string{
		worse: {"Attacks −3.", "Attacks −3"},
		worse + "text = 'Attacks −1.'\nbrief = 'attacks −1'":  {"Attacks −3.", "Attacks −3"},
		worse + "text = 'It throbs. Attacks -2.'":             {"It throbs. Attacks −3.", "It throbs; Attacks −3"},
		worse + "text = '3 harder to hit.'\nbrief = 'hit -3'": {"3 harder to hit.", "hit -3"},
		worse + "text = 'Swimming -2.'":                       {"Swimming -2. Attacks −3.", "Swimming -2; Attacks −3"},
		"text = 'Attacks −1.'\nbrief = 'attacks −1'":          {"", ""},
		"brief = 'max hit points −d4'\ndrain = '2d6'":         {"", "2d6 off max hit points"},
	} {
		rs, err := Load(sprain + written)
		if err != nil {
			t.Fatal(err)
		}
		if row := rs.Maiming("sprain"); [2]string{row.Text, row.Brief} != want {
			t.Errorf("with\n%s\nit reads %q and %q, want %q", written, row.Text, row.Brief, want)
		}
	}
}

func TestABaneOrBoonFollowsEachEditOfItsAmount(t *testing.T) {
	rs := Standard()
	for _, c := range []struct {
		add  int
		want string
	}{
		{-2, "The sun hurts you. Saves −2 (against light)."},
		{-6, "The sun hurts you. Saves −6 (against light)."},
		{-4, Standard().Trait("albino").Text},
	} {
		d := NewDraft(rs)
		for i, trait := range d.Traits {
			if trait.ID == "albino" {
				d.Traits[i].Effects = []kit.Effect{{On: kit.Saves, Add: c.add, When: "against light"}}
			}
		}
		var err error
		if rs, err = d.Finish(); err != nil {
			t.Fatal(err)
		}
		if got := rs.Trait("albino").Text; got != c.want {
			t.Errorf("at %d it reads %q, want %q", c.add, got, c.want)
		}
	}
}

func TestHouseRulesLeaveTheWordsOfUntouchedRowsAlone(t *testing.T) {
	for _, id := range Sets() {
		set, err := LoadSet(id)
		var rs *ruleset.Ruleset
		if err == nil {
			rs, err = WithHouseRules(set, "[switches]\nreroll_nested_tens = true")
		}
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(rs.Traits, set.Traits) || !reflect.DeepEqual(rs.Maimings, set.Maimings) {
			t.Errorf("over %s, the rows became\n%v\n%v", id, rs.Traits, rs.Maimings)
		}
	}
}
