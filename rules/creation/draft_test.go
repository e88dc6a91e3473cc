package creation_test

import (
	"encoding/json"
	"strings"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestGoingBackToChangeRaceOrClassGivesTheTotalsOfAFreshStart(t *testing.T) {
	// Every die shows 4, so one that is kept equals one that is rolled anew.
	fresh := func(race ruleset.RaceID, class ruleset.ClassID) creation.Draft {
		d := creation.New()
		d.Name, d.Race, d.Class, d.Level, d.Traits = "Maren", race, class, 2, []ruleset.TraitID{"hulk", "poor-health"}
		d.Pick(creation.Fortune)
		switch race {
		case "undead":
			d.FormerRace = "fey"
		case "construct":
			d.Construct, d.Hands = character.Awakened, character.Tools
		}
		return d
	}
	for i, from := range standard.RaceIDs() {
		d := fresh(from, standard.Classes[i].ID)
		for _, step := range creation.RolledSteps(standard) {
			for creation.Preview(standard, d).Steps[step].Needs > 0 {
				must(t, d.Roll(standard, step, []int{4}, dice.ByHand{}))
			}
		}
		for j, to := range standard.RaceIDs() {
			want, back := fresh(to, standard.Classes[8+j].ID), d.Clone()
			back.Race, back.Class = want.Race, want.Class
			switch to {
			case "undead":
				back.FormerRace = want.FormerRace
			case "construct":
				back.Construct, back.Hands = want.Construct, want.Hands
			}
			equal(t, string(from+" to "+to), pregen.Finish(t, standard, back), pregen.Finish(t, standard, want))
		}
	}
}

func TestDiceHoldOnlyWhileAStepAsksForTheSameOnes(t *testing.T) {
	d := ofClass("Paladin", 2)
	must(t, d.Roll(standard, creation.HitPoints, []int{9}, dice.ByHand{}))
	d.Class = "protector"
	equal(t, "the same die", creation.Preview(standard, d).Sheet.Body.Current, 11+10)
	d.Class = "wishsinger"
	equal(t, "another die", creation.Preview(standard, d).Steps[creation.HitPoints].Needs, 6)
}

func TestRollRestFinishesFromAnyStepAndKeepsWhatIsSettled(t *testing.T) {
	for seed := range uint64(20) {
		whole := creation.New()
		whole.Level = 3
		must(t, whole.RollRest(standard, nil, dice.Seeded(seed)))
		for _, from := range creation.Steps() {
			d := whole.Clone()
			for _, step := range creation.Steps()[from.Index():] {
				d.Clear(step)
			}
			must(t, d.RollRest(standard, nil, dice.Seeded(seed+100)))
			_, _, err := creation.Finish(standard, d)
			must(t, err)
			equal(t, "who", d.Name+string(d.Race)+string(d.Class), whole.Name+string(whole.Race)+string(whole.Class))
			for _, step := range creation.Steps()[:from.Index()] {
				equal(t, string(step), d.Dice[step], whole.Dice[step])
			}
		}
	}
}

func TestARolledRaceSuitsAPickedHandOrOrientation(t *testing.T) {
	for seed := range uint64(40) {
		for _, step := range []creation.Step{creation.Hand, creation.Orientation} {
			d := creation.New()
			d.Hand, d.Orientation = character.Left, "bisexual"
			d.Pick(step)
			must(t, d.RollRest(standard, nil, dice.Seeded(seed)))
			if d.Race == "construct" {
				t.Fatalf("a Construct lost the picked %s", step)
			}
		}
	}
}

func TestARefusedRollLeavesTheDraftAsItWas(t *testing.T) {
	for _, faces := range [][]int{{0}, {5, 1}, {1, 2, 3}} {
		d := pregen.Paladin()
		if d.Roll(standard, creation.Hand, faces, dice.ByHand{}) == nil {
			t.Errorf("%v was accepted", faces)
		}
		equal(t, "after Roll", d, pregen.Paladin())
	}
	d := creation.New()
	if d.RollRest(standard, map[creation.Step][]int{creation.Fortune: {21}}, dice.Seeded(1)) == nil {
		t.Error("21 on a d20 was accepted")
	}
	equal(t, "after RollRest", d, creation.New())
}

func TestASavedDraftResumesInTheMiddleOfAStep(t *testing.T) {
	d := creation.New()
	d.Name, d.Race, d.Class = "Maren", "human", "paladin"
	must(t, d.Roll(standard, creation.Hand, []int{4}, dice.ByHand{}))
	saved, err := json.Marshal(d)
	must(t, err)
	var resumed creation.Draft
	must(t, json.Unmarshal(saved, &resumed))
	resumed.Skip(creation.Fortune)
	resumed.Pick(creation.Empathy)
	equal(t, "hand", rolled(t, standard, resumed, creation.Hand, 2).Character.Hand, character.Left)
}

func TestAMissingOrImpossibleChoiceHoldsUpItsStep(t *testing.T) {
	type draft = creation.Draft
	for _, c := range []struct {
		step  creation.Step
		cause string
		spoil func(*draft)
	}{
		{creation.Identity, "name cannot be blank", func(d *draft) { d.Name = " \u200b" }},
		{creation.Identity, "choose a race", func(d *draft) { d.Race = "" }},
		{creation.Identity, "no race", func(d *draft) { d.Race = "orc" }},
		{creation.Identity, "Awakened or Living", func(d *draft) { d.Race = "construct" }},
		{creation.Identity, "choose a former race", func(d *draft) { d.Race = "undead" }},
		{creation.Identity, "no former race", func(d *draft) { d.Race, d.FormerRace = "undead", "construct" }},
		{creation.Identity, "no kind of hands", func(d *draft) { d.Hands = "claws" }},
		{creation.Attributes, "no way to roll", func(d *draft) { d.Method = "5d6" }},
		{creation.Attributes, "no attribute", func(d *draft) { d.Scores["luck"] = 3 }},
		{creation.Attributes, "from 1 to 25", func(d *draft) { d.Scores[kit.Faith] = 26 }},
		{creation.Class, "choose a class", func(d *draft) { d.Class = "" }},
		{creation.Class, "no class", func(d *draft) { d.Class = "monk" }},
		{creation.Class, "from 1 to 50", func(d *draft) { d.Level = 51 }},
		{creation.Class, "from 1 to 50", func(d *draft) { d.SecondClass = "thief" }},
		{creation.Class, "must differ", func(d *draft) { d.SecondClass, d.SecondLevel = "paladin", 1 }},
		{creation.Empathy, "empathy row", func(d *draft) { d.EmpathyRow = 5 }},
		{creation.Empathy, "no face 101", func(d *draft) { d.Dice[creation.Empathy] = []dice.Die{{Sides: 100, Face: 101}} }},
		{creation.Hand, "choose a hand", func(d *draft) { d.Hand = "" }},
		{creation.Fortune, "no bane or boon", func(d *draft) { d.Traits = []ruleset.TraitID{"wings"} }},
		{creation.Fortune, "no way to take Strong Mind", func(d *draft) { d.Options["strong-mind"] = "both" }},
		{creation.Valor, "no kind of Valor", func(d *draft) { d.Valor = "grit" }},
	} {
		d := pregen.Paladin()
		c.spoil(&d)
		equal(t, c.cause, creation.Preview(standard, d).FirstUnfinished(), c.step)
		if _, _, err := creation.Finish(standard, d); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}
}

func TestTheJournalTellsEachStepThatWasNotSkipped(t *testing.T) {
	d := pregen.Paladin("hulk")
	must(t, d.Roll(standard, creation.Hand, []int{4, 2}, dice.ByHand{}))
	_, entries, err := creation.Finish(standard, d)
	must(t, err)
	var titles []string
	for _, entry := range entries {
		titles = append(titles, entry.Title)
	}
	equal(t, "titles", titles, []string{
		"Attributes", "Hit points: 10", "Empathy: 10", "Handedness: left-handed", "Bane or boon: Hulk", "The story begins",
	})
	equal(t, "hand dice", entries[3].Detail, "d4 [4], d20 [2]")
}
