package solo

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/notebook"
	"unbowed/rules/tables"
)

// play makes a move with exactly those faces, and gives the entries as "title | detail" lines.
func play(t *testing.T, s *Game, m Move, faces ...int) string {
	t.Helper()
	script := dice.Scripted(faces, dice.ByHand{})
	next, entries, err := Apply(*s, m, script)
	if err = errors.Join(err, script.Finish(), next.Validate()); err != nil {
		t.Fatalf("%#v: %v", m, err)
	}
	*s = next
	var lines []string
	var kept []dice.Die
	for _, entry := range entries {
		lines, kept = append(lines, entry.Title+" | "+entry.Detail), append(kept, entry.Dice...)
	}
	if !reflect.DeepEqual(kept, script.Rolled()) {
		t.Fatalf("the journal keeps %v of %v", kept, script.Rolled())
	}
	return strings.Join(lines, "\n")
}

func holds(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %q, want %q in it", got, want)
	}
}

func tableOf(text string) []tables.Table { return tables.Read("Weather.txt", text).Tables }

var bell = notebook.Page{ID: "bell", Topic: notebook.Quest, Title: "Find the bell"}

func story(t *testing.T) Game {
	s := Game{State: State{Tables: tableOf("1-3 Rain\n4-6 2d4+1 days of fog")}}
	for _, m := range []Move{
		BeginScene{"The ford"}, KeepPage{bell}, KeepPage{notebook.Page{Topic: notebook.Quest, Title: "Pay the miller", Closed: true}}, AddQuest("Get home"),
		AddPerson("Osk", "a ferryman"), AddClock{"The flood", 4},
	} {
		play(t, &s, m)
	}
	return s
}

func TestTheOddsShownAreThoseOfTheAnswersGiven(t *testing.T) {
	for i, likelihood := range Likelihoods() {
		counts, yeses := map[Answer]float64{}, 0.0
		for face := 1; face <= OracleDie; face++ {
			title, _, _ := strings.Cut(play(t, &Game{}, Ask{Likelihood: likelihood}, face), " | ")
			if counts[Answer(title)]++; strings.HasPrefix(title, "Yes") {
				yeses++
			}
		}
		if want := []float64{3, 7, 10, 13, 17}[i]; yeses != want || likelihood.YesChance() != want/20 {
			t.Errorf("%s: %v yeses, shown as %v", likelihood, yeses, likelihood.YesChance())
		}
		for j, answer := range Answers() {
			mirrored := Likelihoods()[4-i].Chance(Answers()[5-j])
			if chance := likelihood.Chance(answer); chance == 0 || chance != counts[answer]/20 || chance != mirrored {
				t.Errorf("%s, %s: shown %v, on %v faces, mirrored %v", likelihood, answer, chance, counts[answer], mirrored)
			}
		}
	}
}

func TestCalmBuildsUntilATwistSpendsIt(t *testing.T) {
	var s Game
	holds(t, play(t, &s, Ask{" Is it\nlocked? ", Even}, 12), "Is it locked? — Yes, but… | There is a catch · Oracle, even: d20 [12]")
	play(t, &s, Ask{Likelihood: Even}, 1, 2)
	if s.TwistChance() != 0.1 {
		t.Errorf("after two questions the chance is %v", s.TwistChance())
	}
	holds(t, play(t, &s, Ask{Likelihood: Even}, 1, 2, 6, 1), "Twist: trouble | Someone got here first")
	if s.Calm != 0 {
		t.Errorf("calm is %d after a twist", s.Calm)
	}
}

func TestTwistsDrawOnTheStory(t *testing.T) {
	for want, faces := range map[string][]int{
		"Clock: The flood | 0 → 1 of 4":                           {1},
		"a thread pulls tight | Get home: Abandon / Winter":       {2, 2, 1, 100},
		"someone makes a move | Osk: Worship / A birthright":      {3, 100, 1},
		"a stranger steps in | A mayor whom nobody elected":       {4, 99},
		"a stroke of luck | Accuse / A border · d6 [5], d100 [2]": {5, 2, 2},
	} {
		s := story(t)
		s.Calm = TwistDie
		holds(t, play(t, &s, Ask{Likelihood: Even}, append([]int{10, 20}, faces...)...), want)
	}
	for kind := 1; kind <= 3; kind++ {
		holds(t, play(t, &Game{State: State{Calm: 1}}, Ask{Likelihood: Even}, 10, 1, kind, 3), "trouble | The way back is cut off")
	}
}

func TestEveryPromptTableHasFiftyDistinctEntriesEquallyLikely(t *testing.T) {
	for _, prompt := range Prompts() {
		counts := map[string]int{}
		for face := 1; face <= promptDie; face++ {
			title, _, _ := strings.Cut(play(t, &Game{}, Draw{prompt}, face), " | ")
			counts[strings.ToLower(title)]++
		}
		if len(counts) < 50 || len(counts) != len(ideas()[prompt]) {
			t.Errorf("%s gives %d ideas from %d lines", prompt, len(counts), len(ideas()[prompt]))
		}
		for idea, count := range counts {
			if idea == "" || count*len(counts) != promptDie {
				t.Errorf("%s: %q has %d faces", prompt, idea, count)
			}
		}
	}
}

func TestScenesAreNumberedAndAnUntitledOneGetsAPlace(t *testing.T) {
	s := story(t)
	if !EndsScene(s, BeginScene{}) || EndsScene(s, Spark{}) {
		t.Error("only a new scene or an ending finishes the open one")
	}
	holds(t, play(t, &s, BeginScene{}, 9), "Scene 2: A ferry stuck in midstream")
	holds(t, play(t, &s, SettleScene{Ending: "open", Outcome: "Across."}), "Across.\nScene 2 ended")
	if EndsScene(s, BeginScene{}) || Check(s, SettleScene{Ending: "open"}) == nil {
		t.Error("a scene ends twice")
	}
	if _, entries, _ := Apply(s, BeginScene{"Dawn"}, dice.ByHand{}); entries[0].Tone != journal.Scene {
		t.Errorf("a scene opens with %+v", entries[0])
	}
}

func TestAClockStopsAtItsEndsAndKeepsWhatFitsWhenResized(t *testing.T) {
	s := story(t)
	holds(t, play(t, &s, TickClock{0, 9}), "The clock is full: The flood | 0 → 4 of 4")
	holds(t, Check(s, TickClock{0, 1}).Error(), "full")
	holds(t, play(t, &s, EditClock{0, "The thaw", 3}), "The thaw | 3 of 3")
	holds(t, play(t, &s, TickClock{0, -9}), "3 → 0 of 3")
}

func TestNobodyIsMetTwice(t *testing.T) {
	var s Game
	holds(t, play(t, &s, MeetSomeone{}, 100, 1), "Met Zofka | A tax collector")
	holds(t, play(t, &s, MeetSomeone{}, 100, 3), "Met Abrecan | A midwife")
	holds(t, play(t, &s, PickPerson{}, 2), "Abrecan | A midwife")
}

func TestOwnTablesRollTheirDiceAndThoseInTheEntry(t *testing.T) {
	s := story(t)
	holds(t, play(t, &s, RollOn{s.Tables}, 3), "Rain | Weather: d6 [3]")
	holds(t, play(t, &s, RollOn{s.Tables}, 4, 2, 3), "6 days of fog | Weather: d6 [4] · 2d4 [2, 3] + 1 = 6")
	holds(t, play(t, &s, RollOn{tableOf("2-6 Low\n7 Middle\n8-12 High")}, 3, 4), "Middle")
	holds(t, play(t, &s, RollOn{tableOf("11-36 Low\n41 Middle\n42-66 High")}, 4, 1), "Middle")
}

func TestNoMoveTouchesTheStateItWasGivenAndAWaitingDieChangesNothing(t *testing.T) {
	for _, m := range []Move{
		Ask{Likelihood: Even}, Spark{}, Draw{Place}, BeginScene{}, SettleScene{Ending: "open"}, KeepPage{notebook.Page{ID: bell.ID, Title: "x"}}, RemovePage{bell.ID},
		PickQuest{}, MeetSomeone{}, TickClock{0, 1}, EditClock{0, "x", 6},
		RemoveClock{0}, RemoveTable{0}, RollOn{tableOf("a\nb")},
	} {
		s := story(t)
		next, entries, err := Apply(s, m, dice.Seeded(1))
		if err != nil || len(entries) == 0 || next.Validate() != nil {
			t.Fatalf("%#v gives %v, %v", m, entries, err)
		}
		waiting, written, err := Apply(s, m, dice.ByHand{})
		if len(entries[0].Dice) > 0 && (!errors.As(err, &dice.WaitingError{}) || written != nil || !reflect.DeepEqual(waiting, s)) {
			t.Errorf("%#v did not wait: %v", m, err)
		}
		if !reflect.DeepEqual(s, story(t)) {
			t.Errorf("%#v changed what it was given", m)
		}
	}
}

func TestRefusalsGiveTheirReason(t *testing.T) {
	s := story(t)
	for want, m := range map[string]Move{
		"no likelihood": Ask{}, "no prompt table": Draw{"weather"}, "quest's title cannot be blank": AddQuest(" \u200b"),
		"at most 500 characters": BeginScene{strings.Repeat("x", 501)}, "no part of the story": KeepPage{notebook.Page{Title: "x", Private: true}},
		"page is no longer there": RemovePage{"x"}, "from 2 to 12": AddClock{"x", 13}, "clock is empty": TickClock{0, -1},
		"no table to roll on": RollOn{},
	} {
		_, _, err := Apply(s, m, dice.Seeded(1))
		if err == nil {
			t.Fatalf("%#v was allowed", m)
		}
		holds(t, err.Error(), want)
	}
	holds(t, Check(Game{State: State{Clocks: make([]Clock, maxClocks)}}, AddClock{"x", 4}).Error(), "at most 50 clocks")
	holds(t, Check(Game{Notebook: notebook.Pages{{Topic: notebook.Quest, Title: "x", Closed: true}}}, PickQuest{}).Error(), "no quest is open")
}

func TestAStateSurvivesJSONAndADamagedOneIsRefused(t *testing.T) {
	text, err := json.Marshal(story(t).State)
	var back State
	if err = errors.Join(err, json.Unmarshal(text, &back)); err != nil || !reflect.DeepEqual(back, story(t).State) {
		t.Fatalf("%s came back as %+v: %v", text, back, err)
	}
	for sound, damaged := range map[string]string{
		`"number":1`: `"number":-1`, `"segments":4`: `"segments":4,"filled":5`, `d6"`: `d8"`,
		`"from":4`: `"from":5`, `"The flood"`: `""`, `"clocks"`: `"calm":21,"clocks"`, `"entries"`: `"lost"`,
	} {
		var s State
		if err := json.Unmarshal([]byte(strings.Replace(string(text), sound, damaged, 1)), &s); err != nil || s.Validate() == nil {
			t.Errorf("%s passed (%v)", damaged, err)
		}
	}
}
