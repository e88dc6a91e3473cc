package reference

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func load(t *testing.T, houseRules string) []Topic {
	t.Helper()
	rs, err := rulesfile.Load(houseRules)
	if err != nil {
		t.Fatal(err)
	}
	return Topics(rs)
}

// lines writes each passage and row on a line, after its mark.
func lines(topics ...Topic) (all []string) {
	for _, topic := range topics {
		for _, p := range topic.Passages {
			all = append(all, strings.TrimSpace(fmt.Sprintf("%s: %s %s %s", p.Mark, p.Text, p.Setting, p.Otherwise)))
			for _, row := range p.Table.Rows {
				all = append(all, strings.TrimSpace("| "+strings.Join(row.Cells, " | ")+" | "+string(row.Mark)))
			}
		}
	}
	return all
}

func wantLines(t *testing.T, topics []Topic, wanted ...string) {
	t.Helper()
	for _, line := range wanted {
		if !slices.Contains(lines(topics...), line) {
			t.Errorf("there is no line %q", line)
		}
	}
}

func titled(topics []Topic, title string) Topic {
	return topics[slices.IndexFunc(topics, func(topic Topic) bool { return topic.Title == title })]
}

func TestTablesAgreeWithTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	topics := load(t, "")
	check := func(title string, count int, cells func(index int, row TableRow) []string) {
		var rows []TableRow
		for _, passage := range titled(topics, title).Passages {
			rows = append(rows, passage.Table.Rows...)
		}
		if len(rows) != count {
			t.Fatalf("%s has %d rows, want %d", title, len(rows), count)
		}
		for i, row := range rows {
			if line := "\n| " + strings.Join(cells(i, row), " | ") + " |"; !strings.HasPrefix(row.Cells[1], "Two ") && !strings.Contains(strings.ReplaceAll(string(manual), "| 1d", "| d"), line) {
				t.Errorf("the manual has no row %q", line)
			}
		}
	}
	whole, named := func(_ int, row TableRow) []string { return row.Cells }, func(_ int, row TableRow) []string { return row.Cells[:2] }
	check("Classes", 16, whole)
	check("Empathy", 8, whole)
	check("Banes and boons", 40, named)
	check("Maiming", 10, named)
	check("Handedness", 6, func(i int, row TableRow) []string {
		return slices.Concat(row.Cells, titled(topics, "Orientation").Passages[0].Table.Rows[i].Cells[1:])
	})
}

func TestPricesDiceAndInjuriesAreWrittenOut(t *testing.T) {
	wantLines(t, load(t, ""),
		"| Vitality | 1 each, at least 3 | 5 | Regain Vitality. | Ruling",
		"| Dash | 2 | – | Dash with movement +1, for no action points. |",
		"| 1 | d12 |", "| 5 and later | d4 |", "| 1 | Fortune Smiles | No injury. | – |",
		"| 3 | Internal Injury | d4 off maximum hit points, leaving at least 1. | A week of bed rest | Ruling",
		"| 5 | Concussion | −1 to your pick of Intelligence or Wisdom. | Wish or empowered Regeneration |",
		"| 8 | Lose Left Hand | The left hand is gone.\nRerolled if already suffered once. | Wish or any Regeneration | Ruling",
		"Ruling: Played this way, someone uninjured leaves the table unharmed 10.1% of the time, blind 0.2%, and with neither hand 0.4%.")
}

func TestATopicWithNoGameClaimsNoGameRule(t *testing.T) {
	for _, topic := range load(t, "") {
		for _, passage := range topic.Passages {
			if passage.Mark == HouseRule || (topic.Game == "" && passage.Mark == Rule) || strings.Contains(passage.Text, "%!") {
				t.Errorf("%s has %s: %s", topic.Title, passage.Mark, passage.Text)
			}
		}
	}
}

const houseRules = `
survival_dice = [20, 6]
[[class]]
id = "dragoon"
name = "Dragoon"
hit_die = "2d6"
spirit = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 40]
[[race]]
id = "naiad"
name = "Naïad"
empathy = [1, 2, 3, 4, 5]
left_die = 10
right_die = 12
orientations = [{ roll = "1-100", is = "fluid" }]
[[trait]]
id = "gout"
name = "Gout"
column = "bane"
row = 20
effects = [{ on = "dex", add = -2, when = "running" }]
[[trait]]
id = "gills"
name = "Gills"
column = "boon"
row = 20
text = "You breathe water."
[[maiming]]
id = "limp"
row = 11
name = "Limp"
cures = ["wish"]
choose = ["dex"]
[[purchase]]
id = "taunt"
name = "Taunt"
valor = 4
action_points = 2
`

func TestHouseRulesShowAndAreNotCreditedToTheGame(t *testing.T) {
	wantLines(t, load(t, houseRules),
		"| Dragoon | 2d6 | 0 |"+strings.Repeat(" 1 |", 15)+" 40 | House rule",
		"| Naïad | 1 | 2 | 3 | 4 | 5 + Faith | House rule",
		"| Naïad | d10 | d12 | House rule",
		"| Naïad | – | – | – | – | 1–100 | House rule",
		"| Human | d4 | d20 |", "| Human | 1–5 | 6–10 | 11–99 | 100 | – |",
		"| 20 | Gout | Dexterity −2 (running). | House rule",
		"| 20 | Gills | You breathe water. | House rule",
		"| 11 | Limp | −1 to your pick of Dexterity. | Wish | House rule",
		"| Taunt | 4 | 2 | – | House rule",
		"| 2 and later | d6 | House rule",
		"House rule: Each further 21 splits in two again, and one that you already have is rolled anew.")
}

func TestEverySwitchShowsItsSettingInItsTopicAndInTheList(t *testing.T) {
	for field := range reflect.TypeFor[ruleset.Switches]().Fields() {
		setting := field.Tag.Get("toml") + " = true"
		if field.Type.Kind() == reflect.Int {
			setting = field.Tag.Get("toml") + " = 3"
		}
		set := "standard"
		if field.Name == "AttributePoints" {
			set, setting = "gaianar", "attribute_points = 40"
		}
		if changed := Search(load(t, "rules = '"+set+"'\n[switches]\n"+setting), "switch changed default"); len(changed) != 2 {
			t.Errorf("%s changes %q", setting, lines(changed...))
		}
	}
	wantLines(t, load(t, "[switches]\ncorrect_misprints = true\ndaily_hit_points = 3\nroll_first_level = true"),
		"| Ranger | d10 | 2 | 3 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | House rule",
		"Switch: What a day heals. Now: 3 hit points. Changed by a house rule. The default: 1 hit point.",
		"Switch: Hit points at level 1. Now: rolled. Changed by a house rule. The default: the most that the hit die can give.")
}

func TestSearchNarrowsToWhatHoldsEveryWord(t *testing.T) {
	topics := load(t, houseRules)
	for typed, want := range map[string]string{
		"PALADÍN":         "Classes 1",
		"hit die paladin": "Classes 1",
		"naiad empathy":   "Empathy 1, Races 1",
		"empathy NAÏAD":   "Empathy 1, Races 1",
		"-11":             "Damage 1",
		"hand left lose":  "Maiming 1",
		"paladin gills":   "",
		"ranger":          "Classes 2, Switches 1",
	} {
		found := each(Search(topics, typed), func(topic Topic) string { return fmt.Sprint(topic.Title, " ", topic.Size()) })
		if got := strings.Join(found, ", "); got != want {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
	if !reflect.DeepEqual(Search(topics, " "), load(t, houseRules)) {
		t.Error("searching changed the topics")
	}
}

func TestEveryRowOfEverySetIsFoundByItsFirstWords(t *testing.T) {
	for _, id := range rulesfile.Sets() {
		rs, err := rulesfile.LoadSet(id)
		if err != nil {
			t.Fatal(err)
		}
		topics := QuickTopics(rs)
		for _, topic := range topics {
			for _, passage := range topic.Passages {
				for _, row := range passage.Table.Rows {
					// It takes two topics for any to be ranked.
					if found := Search([]Topic{topic, topic}, row.Cells[0]); len(found) != 2 {
						t.Errorf("in %s, %q does not find %s", id, row.Cells[0], topic.Title)
					}
				}
			}
		}
	}
}

func TestATopicOrRowOfThatNameComesFirstAndATopicComesWhole(t *testing.T) {
	topics := load(t, "")
	if got := Search(topics, "maiming")[0]; !reflect.DeepEqual(got, titled(topics, "Maiming")) {
		t.Errorf("maiming finds %q first", lines(got))
	}
	if got := Search(topics, "advantage")[0].Title; got != "Spending Momentum" {
		t.Errorf("advantage finds %s first", got)
	}
}

func TestTheGapTurnsAtTenTwentyAndThirty(t *testing.T) {
	for gap, want := range map[int]Risk{0: Safe, 9: Safe, 10: AtRisk, 19: AtRisk, 20: AtSeriousRisk, 29: AtSeriousRisk, 30: Unethical, 70: Unethical} {
		weak, strong := Partner{"Wren", 5}, Partner{"Sable", 5 + gap}
		advice := EmpathyGap(strong, weak)
		if advice.Gap != gap || advice.Risk != want || advice != EmpathyGap(weak, strong) || strings.Contains(advice.Text, "Wren") != (want != Safe) {
			t.Errorf("a gap of %d gives %+v", gap, advice)
		}
	}
}

func TestTheRulesOfAFightAreThere(t *testing.T) {
	fights := strings.Join(lines(titled(load(t, ""), "Fights")), "\n")
	for _, phrase := range []string{"Initiative is a d20", "Morale runs from 2 to 12, and is 8 if not given"} {
		if !strings.Contains(fights, phrase) {
			t.Errorf("the rules of a fight lack %q", phrase)
		}
	}
}
