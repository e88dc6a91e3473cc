package solo

import (
	"strings"
	"testing"

	"unbowed/rules/dice"
)

func TestEachLevelInterruptsAndAltersOnItsPublishedFaces(t *testing.T) {
	for level, want := range [][2]int{{0, 2}, {1, 3}, {3, 4}, {6, 5}, {10, 6}} {
		var got [2]int
		for face := 1; face <= 20; face++ {
			before := Game{State: State{Tension: level + 1, Scene: Scene{Number: 1}}}
			after, entries, err := Apply(before, BeginScene{"The mill"}, dice.Scripted([]int{face}, dice.Seeded(1)))
			switch {
			case err != nil:
				t.Fatal(err)
			case after.Postponed == "The mill" && after.Scene.Title != "The mill" && after.Tension == max(1, level-1):
				got[0]++
			case strings.HasPrefix(entries[len(entries)-1].Title, "Altered: ") && after.Tension == level+1:
				got[1]++
			}
		}
		if got != want {
			t.Errorf("level %d interrupts and alters on %v faces, want %v", level+1, got, want)
		}
	}
}

func TestEndingsMoveTheTensionWithinItsLevelsAndNeverTurnItOn(t *testing.T) {
	for _, c := range []struct {
		from   int
		ending string
		to     int
	}{{2, "won", 1}, {1, "won", 1}, {3, "open", 3}, {2, "costly", 3}, {2, "lost", 4}, {4, "lost", 5}, {0, "lost", 0}} {
		after, _, err := Apply(Game{State: State{Tension: c.from, Scene: Scene{Number: 1, Open: true}}}, SettleScene{Ending: c.ending}, dice.ByHand{})
		if err != nil || after.Tension != c.to || after.Scene.Open {
			t.Errorf("%+v gave %+v, %v", c, after, err)
		}
	}
}

func TestEveryOpeningGivesASceneAGoalAndADanger(t *testing.T) {
	for face := range OpeningDie {
		s, entries, err := Apply(Game{}, DrawOpening{}, dice.Scripted([]int{face + 1}, dice.ByHand{}))
		if err != nil || s.Validate() != nil || s.Scene.Title == "" || len(s.Quests())*len(s.People())*len(s.Clocks) != 1 || entries[1].Prose() == "" {
			t.Errorf("opening %d gave %+v, %v", face+1, s, err)
		}
	}
}
