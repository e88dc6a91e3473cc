package odds_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/odds"
	"unbowed/rules/roll"
	"unbowed/rules/rulesfile"
	"unbowed/rules/tally"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.8f, want %.8f", what, got, want)
	}
}

func spread(t *testing.T, text string) (dice.Expr, odds.Spread) {
	t.Helper()
	expr, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	spread, err := odds.Expression(expr)
	if err != nil {
		t.Fatal(err)
	}
	return expr, spread
}

// everyRoll tries each face from lowest up for each die that the expression asks for.
func everyRoll(expr dice.Expr, lowest int, faces []int, chance float64, totals map[int]float64) {
	result, err := expr.Roll(pregen.Dice(faces...))
	waiting, ok := errors.AsType[dice.WaitingError](err)
	if !ok {
		totals[result.Total] += chance
		return
	}
	if waiting.Sides == dice.Fudge {
		lowest, waiting.Sides = -1, 1
	}
	for face := lowest; face <= waiting.Sides; face++ {
		everyRoll(expr, lowest, append(slices.Clip(faces), face), chance/float64(waiting.Sides-lowest+1), totals)
	}
}

func TestOddsAgreeWithTryingEveryRoll(t *testing.T) {
	for text, lowest := range map[string]int{
		"7": 1, "d1": 1, "2d6+1": 1, "d8-2d4": 1, "4d6kh3": 1, "2d20kl1": 1, "5d4kl2-1": 1, "10-3d6kh2": 1,
		"3d1kh2": 1, "2d4kh1+2d6kl1": 1, "3d6r1": 2, "4d6r1kh3": 2, "-3d4r1kl2": 2, "3d2r1kh1": 2,
		"3d6x10": 1, "(2d6+6)*5": 1, "(d6-4)/2": 1, "d6*d4-d8/d2": 1, "d4*-(d4-2)": 1, "4d6-L": 1, "3d4-H": 1, "2d8r2": 3, "2d8ro2": 1, "3d4ro2kl2": 1,
		"4dF": 1, "3dFkh2": 1, "d66": 1, "d666-d4": 1, "2d3!": 1, "2d3!kh1": 1, "2d3!kl1": 1, "d4r1!": 2, "d6/2*3": 1,
	} {
		expr, got := spread(t, text)
		want := make(map[int]float64)
		everyRoll(expr, lowest, nil, 1, want)
		if got.Lowest != expr.Min() || len(got.Chances) != expr.Max()-expr.Min()+1 || want[expr.Min()]*want[expr.Max()] == 0 {
			t.Errorf("%s has %d totals from %d, want %v", text, len(got.Chances), got.Lowest, want)
		}
		for i, chance := range got.Chances {
			near(t, text, chance, want[got.Lowest+i], 1e-12)
		}
	}
}

func TestMeansAreTheKnownOnesAndSeededDiceApproachThem(t *testing.T) {
	const rolls = 5000
	for text, mean := range map[string]float64{"3d6r1": 12, "4d6kh3": 15869.0 / 1296, "2d20kh1": 13.825} {
		expr, exact := spread(t, text)
		near(t, text, exact.Mean(), mean, 1e-9)
		source, sum := dice.Seeded(1), 0
		for range rolls {
			result, _ := expr.Roll(source)
			sum += result.Total
		}
		near(t, text+" rolled", float64(sum)/rolls, mean, 0.25)
	}
}

func TestTheMostDiceDoNotUnderflow(t *testing.T) {
	_, exact := spread(t, "1000d2kh3")
	near(t, "mean", exact.Mean(), 6, 1e-9)
}

func TestOddsThatWouldTakeTooLongAreRefused(t *testing.T) {
	for _, text := range []string{"1000d1000", "100d100kh50", "d1000*1000000", "100d100!"} {
		expr, _ := dice.Parse(text)
		if _, err := odds.Expression(expr); !errors.Is(err, odds.ErrTooMuchWork) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func TestASaveIsNeverCertainEitherWay(t *testing.T) {
	for modifier, want := range map[int]float64{0: 0.5, -2: 0.4, -30: 0.05, 30: 0.95} {
		near(t, "save", odds.Pass(roll.Test{Target: 11, Modifiers: tally.Of("test", modifier)}), want, 1e-12)
	}
}

func TestAHumanIsLeftHandedSixTimesInEighty(t *testing.T) {
	chances := odds.Handedness(rulesfile.Standard().Race("human"))
	near(t, "left", chances[character.Left], 6.0/80, 1e-12)
	near(t, "ambidextrous", chances[character.Ambidextrous], 4.0/80, 1e-12)
	near(t, "right", chances[character.Right], 70.0/80, 1e-12)
}
