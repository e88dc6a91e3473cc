package rulesfile_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/valid"
)

func loaded(t *testing.T, text string) *ruleset.Ruleset {
	t.Helper()
	rs, err := rulesfile.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

func TestAMistakeInASheetIsRefusedWithItsLineAndCause(t *testing.T) {
	const number = "[[number]]\nname = 'Grit'\nformula = "
	for text, want := range map[string]string{
		number + "'grit + 1'": "line 3: number grit: its formula goes round in a circle: grit needs grit",
		number + "'pluck'\n[[number]]\nname = 'Pluck'\nformula = 'grit'": "line 3: number grit: its formula goes round in a circle: grit needs pluck needs grit",
		number + "'strr'":                                   `line 3: number grit: there is no number called "strr"; did you mean str`,
		number + "'10 / (str - 3)'":                         "line 3: number grit: it divides by something that can be zero",
		number + "'10 / empathy'":                           "can be zero",
		number + "'os.Exit(1)'":                             "line 3: a formula has only numbers",
		number + "'str % 2'":                                "line 3: a formula has only numbers",
		number + "'str +'":                                  "is not a formula",
		number + "'1e9'":                                    "line 3",
		number + "'1" + strings.Repeat(" + 1", 60) + "'":    "line 3: a formula has at most 200 characters",
		"[[number]]\nname = 'Empathy'":                      "line 2: number empathy: the sheet already has a use",
		"[[save]]\nname = 'Luck'":                           "line 1: save luck: counts_as",
		"[remove]\nsave = ['aura']":                         "one save at least must count as aura",
		"[remove]\nclass = ['theif']":                       "line 2: there is no class",
		"[[class]]\nid = 'thief'\nsaves = { luck = 3 }":     "line 3: class thief: saves cannot be",
		"[[by_score]]\nattribute = 'str'\nscores = ['1-9']": "line 3: by_score str: the ranges of scores should end at 25",
		"[[skill]]\nname = 'Run'\ncheck.under = 'wind'":     "line 3: skill run: there is no stat",
		"\nrules = 'gainar'":                                "line 2: there is no rule set",
		"rules = 'gaianar'\nswitches.attribute_points = 51": "line 2: attribute_points must be from 25 to 50",
		"[[class]]\nname = “Monk”":                          "line 2: it has curly quotes",
		"[[class]]\nname = \"Monk”":                         "line 2: it has curly quotes",
	} {
		if _, err := rulesfile.Load(text); err == nil || !strings.Contains(strings.NewReplacer("“", `"`, "”", `"`).Replace(err.Error()), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestFormulasAreArithmetic(t *testing.T) {
	for text, want := range map[string]float64{
		"-str + 2 × (3 − 1)": -6, "str / 3 * 3": 10, "max(1, min(range, 4)) / 8": 0.5, "Armor_Class * 0.5": 5, "1 / (str - 10)": 0,
	} {
		formula, err := ruleset.ParseFormula(text)
		if got := formula.Value(func(kit.Stat) float64 { return 10 }); err != nil || got != want {
			t.Errorf("%s is %v (%v), want %v", text, got, err, want)
		}
	}
}

func TestAnEmptyListIsNamedButStillLoads(t *testing.T) {
	rs := loaded(t, "\nsurvival_dice = []")
	if err := rs.Source.Ignored; err == nil || !strings.HasPrefix(err.Error(), "line 2: survival_dice is empty") || rs.SurvivalDie(0) != 12 {
		t.Errorf("it gave %v and a d%d", err, rs.SurvivalDie(0))
	}
}

func TestRulesCarryTheirSetButAFileOnlyNamesIt(t *testing.T) {
	rs := loaded(t, "rules = 'gaianar'\n[[purchase]]\nname = 'Taunt'\nvalor = 2\n")
	if loaded(t, rs.Text()).ID() != rs.ID() || loaded(t, rulesfile.File(rs)).ID() != rs.ID() || strings.Contains(rulesfile.File(rs), "Endurance") {
		t.Errorf("the rules did not come back from\n%s", rulesfile.File(rs))
	}
	older := loaded(t, strings.Replace(rs.Text(), "attribute_points = 35", "attribute_points = 30", 1))
	if got := loaded(t, rulesfile.File(older)).Switches.AttributePoints; got != 30 {
		t.Errorf("an older set came back with %d points", got)
	}
	if today, err := rulesfile.OverSet(older, "gaianar"); err != nil || today.ID() != rs.ID() {
		t.Errorf("the older set did not move to today's: %v", err)
	}
}

func finished(t *testing.T, d *rulesfile.Draft) *ruleset.Ruleset {
	t.Helper()
	rs, err := d.Finish()
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

func TestWrittenRulesLoadAsTheSameRules(t *testing.T) {
	example, err := os.ReadFile("../../docs/examples/saltwater.toml")
	if err != nil {
		t.Fatal(err)
	}
	gaianar := loaded(t, "rules = 'gaianar'")
	// Without its divider a set is house rules over the standard game, so all of it is written.
	whole := loaded(t, gaianar.Text()[:strings.Index(gaianar.Text(), "####")])
	for _, rs := range []*ruleset.Ruleset{loaded(t, string(example)), whole} {
		again := finished(t, rulesfile.NewDraft(rs))
		if changes := rulesfile.TableChanges(again, rs); len(changes) > 0 || again.Settings() != rs.Settings() || !reflect.DeepEqual(again.Game, rs.Game) {
			t.Errorf("%s came back with %q", rs.Game.Name, changes)
		}
		if !rulesfile.HasComments(rs) || rulesfile.HasComments(again) {
			t.Errorf("%s has its comments in the wrong text", rs.Game.Name)
		}
	}
	if finished(t, rulesfile.NewDraft(gaianar)) != gaianar {
		t.Error("an untouched draft is not its set")
	}
}

func TestEveryStandardRowSurvivesBeingWritten(t *testing.T) {
	d := rulesfile.NewDraft(rulesfile.Standard())
	const mark = " \"é\" \\ #\n"
	for i := range d.Races {
		d.Races[i].Text += mark
	}
	for i := range d.Traits {
		d.Traits[i].Text += mark
	}
	for i := range d.Maimings {
		d.Maimings[i].Text += mark
	}
	for i := range d.Items {
		d.Items[i].Text += mark
	}
	for i := range d.Powers {
		d.Powers[i].Text += mark
	}
	rs := finished(t, d)
	if !reflect.DeepEqual([]any{rs.Races, rs.Traits, rs.Maimings, rs.Lists}, []any{d.Races, d.Traits, d.Maimings, d.Lists}) {
		t.Errorf("the rows came back otherwise from\n%s", rs.Text())
	}
}

func TestADraftKeepsRemovalsAndMistakes(t *testing.T) {
	d := rulesfile.NewDraft(loaded(t, "rules = 'gaianar'"))
	d.Classes = slices.Delete(d.Classes, 0, 1)
	d.Classes[0].Grants, d.Races[0].Modifiers = nil, nil
	rs := finished(t, d)
	if rs.Class("barbarian").ID != "" || len(rs.Classes[0].Grants)+len(rs.Races[0].Modifiers) > 0 {
		t.Errorf("something came back from\n%s", rs.HouseRules())
	}
	d.Classes[0].Spirit = []int{1}
	text, err := d.Text()
	if err == nil {
		d, err = rulesfile.ReadDraft(text)
	}
	if err != nil {
		t.Fatal(err)
	}
	_, err = d.Finish()
	if m := valid.Blame(err); m.Table != "class" || m.Row != "cavalier" || m.Key != "spirit" {
		t.Errorf("the mistake is %+v", m)
	}
}
