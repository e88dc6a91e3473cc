package store

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
)

func TestFoesTravelWholeAndANamesakeThatDiffersIsKeptBeside(t *testing.T) {
	from, to := emptyLibrary(t), emptyLibrary(t)
	for _, kind := range bestiary.Ours() {
		check(t, from.KeepFoe("", kind))
	}
	mine := bestiary.Ours()[0]
	mine.ArmorClass = 19
	check(t, to.KeepFoe("", mine))
	path := filepath.Join(t.TempDir(), "foes"+format.BestiaryExtension)
	err := from.ExportFoes(path)
	check(t, err)
	for _, want := range []int{40, 0} {
		added, err := to.ImportFoes(path)
		check(t, err)
		same(t, "the number added", added, want)
	}
	own, err := to.OwnFoes()
	check(t, err)
	same(t, "the first two", kit.Labels(own[:2]), []string{"Ditch Cutpurse", "Ditch Cutpurse (2)"})
	same(t, "the rest", own[2:], bestiary.Ours()[1:])
}

func TestABadBestiaryIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	l := emptyLibrary(t)
	check(t, l.KeepFoe("", bestiary.Ours()[0]))
	before, err := l.OwnFoes()
	check(t, err)
	foe := func(name string, armor int) string {
		return fmt.Sprintf(`{"name": %q, "hit_dice": 1, "hit_points": 1, "armor_class": %d, "damage": "d4"}`, name, armor)
	}
	file := func(foes ...string) string {
		return `{"format": "unbowed-bestiary", "version": 2, "foes": [` + strings.Join(foes, ",") + `]}`
	}
	var many []string
	for i := range 501 {
		many = append(many, foe(fmt.Sprint("Rat ", i), 10))
	}
	for text, cause := range map[string]string{
		file(foe("Rat", 10))[:70]:             "cut short",
		`{"foes": []}`:                        "not an Unbowed bestiary",
		file(foe("Rat", 10), foe("Bat", 0)):   "Bat",
		file(foe("Rat", 10), foe("rat", 11)):  "twice",
		file(many...):                         "to 500, not 501",
		file(many[1:]...):                     "at most 500",
		strings.Replace(file(), "2", "99", 1): "newer",
	} {
		_, err := l.ImportFoes(put(t, filepath.Join(t.TempDir(), "foes"+format.BestiaryExtension), text))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	after, err := l.OwnFoes()
	check(t, err)
	same(t, "the library's foes", after, before)
}

func TestACampaignsStepsHoldOnlyTheFoesAndNotesThatTheyChanged(t *testing.T) {
	c, err := format.NewCampaign("The Salt Road", "")
	check(t, err)
	moves := []campaign.Move{
		campaign.KeepPage{Page: notebook.Page{Title: "The ford", Text: "Knee deep", Topic: notebook.Place}},
		campaign.Engage{Foes: bestiary.Band{{Kind: bestiary.Ours()[39], Count: 100}}},
	}
	for i := range record.KeptSteps - len(moves) {
		moves = append(moves, wound(t, fight.FoeID(i+1), "1"))
	}
	for _, m := range moves {
		outcome, err := campaign.Play(c.Book.State, nil, m, dice.Seeded(1))
		check(t, err)
		c.Book.Become(outcome.State, nil, "a step", format.Stamp())
	}
	_, err = c.Book.UndoStep()
	check(t, err)
	check(t, emptyLibrary(t).AddFile(&c))
	text := contents(t, c.Origin.Path)
	same(t, "the copies of the note and of the foes", []int{strings.Count(text, "Knee deep"), strings.Count(text, "Guest right")}, []int{1, 100 + 98})
	again, err := readCampaign(c.Origin.Path)
	check(t, err)
	if !reflect.DeepEqual(again.Book, c.Book) {
		t.Error("the campaign reopens as another")
	}
}

func FuzzABestiaryIsRefusedOrItsFoesFight(f *testing.F) {
	path := filepath.Join(f.TempDir(), "foes"+format.BestiaryExtension)
	if err := WriteBestiary(path, bestiary.Ours()[18:20]); err != nil {
		f.Fatal(err)
	}
	seed(f, path)
	f.Fuzz(func(t *testing.T, data []byte) {
		foes, _ := readBestiary(put(t, path, string(data))) // A refusal leaves no foes.
		for _, kind := range foes {
			outcome, err := campaign.Play(campaign.State{Name: "Test"}, nil, campaign.Engage{Foes: bestiary.Band{{Kind: kind, Count: 1}}}, dice.Seeded(1))
			check(t, err)
			check(t, outcome.State.Validate())
		}
	})
}

func wound(t *testing.T, foe fight.FoeID, amount string) campaign.Move {
	damage, err := dice.Parse(amount)
	check(t, err)
	return campaign.Affect{Picked: fight.Picked{{Foe: foe}}, Use: kit.Use{Damage: damage}}
}
