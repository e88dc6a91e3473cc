package odds_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func maimings(t *testing.T, rs *ruleset.Ruleset, injuries ...character.Injury) odds.Maiming {
	t.Helper()
	chances, err := odds.Maimings(rs, character.Character{Injuries: injuries})
	if err != nil {
		t.Fatal(err)
	}
	return chances
}

func TestAnUnhurtCharacterHasTheStatedOdds(t *testing.T) {
	got := maimings(t, rulesfile.Standard())
	near(t, "no injury", got.NoInjury, 0.101021, 5e-7)
	near(t, "blind", got.Blind, 0.001893, 5e-7)
	near(t, "both hands", got.BothHands, 0.004057, 5e-7)
	near(t, "a 10", got.Results["bloodied-but-unbowed"], 0.1, 1e-12)
}

func TestRerollingNestedTensLeavesTwoDiceOfNineFaces(t *testing.T) {
	got := maimings(t, pregen.Rules(t, "reroll_nested_tens = true"))
	near(t, "no injury", got.NoInjury, 0.1+0.1/81, 1e-12)
	near(t, "blind", got.Blind, 0.1/81, 1e-12)
	near(t, "both hands", got.BothHands, 0.1*2/9/8, 1e-12)
}

func TestWhatIsAlreadyLostCannotComeUp(t *testing.T) {
	eye := character.Injury{ID: "lost-an-eye"}
	got := maimings(t, rulesfile.Standard(), eye, eye, character.Injury{ID: "lose-left-hand"})
	near(t, "eye", got.Results["lost-an-eye"], 0, 0)
	near(t, "left hand", got.Results["lose-left-hand"], 0, 0)
	near(t, "a 10", got.Results["bloodied-but-unbowed"], 1.0/8, 1e-12)
	near(t, "blind", got.Blind, 1, 1e-9)
}

func TestPlayedMaimingsComeUpAsOftenAsTheOddsSay(t *testing.T) {
	const rolls = 10_000
	rs, source := rulesfile.Standard(), dice.Seeded(7)
	c := pregen.Finish(t, rs, pregen.Paladin())
	c.Injuries = []character.Injury{{ID: "lost-an-eye"}, {ID: "lose-left-hand"}}
	counts := make(map[ruleset.MaimingID]float64)
	for range rolls {
		outcome, err := action.Apply(rs, c, action.Maim{}, source)
		if err != nil {
			t.Fatal(err)
		}
		seen := make(map[int]bool)
		for _, throw := range outcome.Character.LastMaiming {
			if !throw.Rerolled && !seen[throw.Face] {
				seen[throw.Face] = true
				counts[rs.Maimings[throw.Face-1].ID]++
			}
		}
	}
	exact := maimings(t, rs, c.Injuries...)
	for _, id := range rs.MaimingIDs() {
		p := exact.Results[id]
		near(t, string(id), counts[id]/rolls, p, 4*math.Sqrt(p*(1-p)/rolls))
	}
}

func TestATangledTableIsLeftWithoutOdds(t *testing.T) {
	var text strings.Builder
	for row := 1; row <= 90; row++ {
		fmt.Fprintf(&text, "[[maiming]]\nname = 'Row %d'\nrow = %[1]d\n", row)
		if row <= 6 {
			text.WriteString("limit = 1\ncures = ['wish']\n")
		} else if row <= 14 {
			text.WriteString("more_rolls = 9\n")
		}
	}
	rs, err := rulesfile.Load(text.String())
	if err != nil {
		t.Fatal(err)
	}
	_, err = odds.Maimings(rs, character.Character{})
	if !errors.Is(err, odds.ErrTooMuchWork) {
		t.Errorf("it gave %v", err)
	}
}
