package export

import (
	"cmp"
	"os"
	"testing"
	"time"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func under(t *testing.T, rules string, class ruleset.ClassID) Subject {
	t.Helper()
	rs, err := rulesfile.Load(rules)
	if err != nil {
		t.Fatal(err)
	}
	class = cmp.Or(class, rs.Classes[0].ID)
	d := creation.New()
	d.Race, d.Class, d.Level, d.Outfitted = rs.Races[1].ID, class, 4, true
	for _, attribute := range kit.Attributes() {
		d.Scores[attribute] = 12
	}
	d.Pick(creation.Fortune)
	if err := d.RollRest(rs, nil, dice.Seeded(1)); err != nil {
		t.Fatal(err)
	}
	c, entries, err := creation.Finish(rs, d)
	if err != nil {
		t.Fatal(err)
	}
	return Subject{Rules: rs, Record: record.Begin(c, entries, time.Time{})}
}

const gaianar = "rules = 'gaianar'"

func TestEveryGaianarClassFitsOnePage(t *testing.T) {
	for _, class := range standard.ClassIDs() {
		for _, paper := range Papers() {
			pages := laySubjects(Options{Layout: Sheet, Paper: paper}, under(t, gaianar, class))
			if pages.Count() != 1 || misplaced(pages) != "" {
				t.Errorf("a %s on %s takes %d pages. %s", class, paper, pages.Count(), misplaced(pages))
			}
		}
	}
}

func TestEveryLayoutPrintsWhatARuleSetAdds(t *testing.T) {
	saltwater, err := os.ReadFile("../docs/examples/saltwater.toml")
	if err != nil {
		t.Fatal(err)
	}
	paladin, diver := under(t, gaianar, "paladin"), under(t, string(saltwater), "diver")
	for _, want := range []struct {
		layout  Layout
		subject Subject
		phrases []string
	}{
		{Sheet, paladin, []string{"ENDURANCE 13", "POISON 14+", "BMS 11.875", "Lift 150 lb", "Religion d20, 1–12"}},
		{Cards, paladin, []string{"Endurance 13", "SYSTEM SHOCK 13+", "BMS 11.875 now 11.875", "Resist Fear 20%"}},
		{Party, paladin, []string{"Endurance 13", "System Shock 13+", "BMS 11.875/11.875"}},
		{Blank, paladin, []string{"WILLPOWER", "SLEEP/CHARM"}},
		{Reference, paladin, []string{"Save targets", "(Faith + Wis) / 2"}},
		{Sheet, diver, []string{"SEA LEGS 12", "DROWNING 9+", "BREATH 8", "Go deeper 2 Breath", "Find pearls d100, 1–40"}},
	} {
		pages := laySubjects(Options{Layout: want.layout, Paper: A4, Rules: want.subject.Rules}, want.subject)
		holds(t, read(pages.pages...), want.phrases...)
		if problem := misplaced(pages); problem != "" {
			t.Errorf("%s: %s", want.layout, problem)
		}
	}
}
