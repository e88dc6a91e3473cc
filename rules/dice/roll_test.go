package dice_test

import (
	"errors"
	"slices"
	"testing"

	"unbowed/rules/dice"
)

func TestARollShowsItsWorking(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		total int
		shown string
	}{
		{"d20", []int{9}, 9, "d20 [9]"},
		{"2d6+1", []int{3, 4}, 8, "2d6 [3, 4] + 1 = 8"},
		{"4d6kh3", []int{5, 1, 4, 4}, 13, "4d6kh3 [5, (1), 4, 4] = 13"},
		{"2d20kl1", []int{17, 3}, 3, "2d20kl1 [(17), 3] = 3"},
		{"3d6r1", []int{1, 1, 2, 6, 1, 3}, 11, "3d6r1 [(1), (1), 2, 6, (1), 3] = 11"},
		{"-d4", []int{3}, -3, "−d4 [3] = −3"},
		{"d4-3", []int{1}, -2, "d4 [1] − 3 = −2"},
	} {
		script := dice.Scripted(c.faces, dice.ByHand{})
		result, err := parse(t, c.text).Roll(script)
		if err != nil || script.Finish() != nil || result.Total != c.total || result.String() != c.shown {
			t.Errorf("%s gave %d, %q, %v; want %d, %q", c.text, result.Total, result, err, c.total, c.shown)
		}
	}
}

func TestAScriptAsksForTheDieItLacksAndKeepsTheRest(t *testing.T) {
	script := dice.Scripted([]int{5}, dice.ByHand{})
	_, err := parse(t, "d6+d8").Roll(script)
	if !errors.Is(err, dice.WaitingError{Sides: 8}) || !slices.Equal(script.Rolled(), []dice.Die{{Sides: 6, Face: 5}}) {
		t.Errorf("got %v after %v", err, script.Rolled())
	}
}

func TestAFaceThatNoRollAskedForIsRefused(t *testing.T) {
	script := dice.Scripted([]int{5, 6}, dice.ByHand{})
	if _, err := script.Roll(6); err != nil || script.Finish() == nil {
		t.Errorf("rolling gave %v, and finishing %v", err, script.Finish())
	}
}

func TestOneSeedGivesTheSameDice(t *testing.T) {
	working := func(seed uint64) string {
		result, _ := parse(t, "20d20").Roll(dice.Seeded(seed))
		return result.Working
	}
	if first := working(1); first != working(1) || first == working(2) {
		t.Error("the dice must follow from the seed")
	}
}

func TestATypedFaceMustBeOnItsDie(t *testing.T) {
	const refused = 0
	for _, c := range []struct {
		typed       string
		sides, face int
	}{
		{"0", 20, refused}, {"", 20, refused}, {"21", 20, refused}, {"00", 20, refused}, {"−1", 20, refused},
		{"x", 20, refused}, {"0", 100, refused}, {"00", 100, 100}, {" 7 ", 20, 7}, {"07", 100, 7}, {"20", 20, 20},
	} {
		face, err := dice.ParseFace(c.typed)
		if err == nil {
			face, err = dice.Scripted([]int{face}, dice.ByHand{}).Roll(c.sides)
		}
		if face != c.face || (err != nil) != (c.face == refused) {
			t.Errorf("%q on a d%d gave %d, %v", c.typed, c.sides, face, err)
		}
	}
}

func TestSeveralFacesAreSplitByCommasOrSpaces(t *testing.T) {
	if faces, err := dice.ParseFaces(" 3,4, 00\t6 "); err != nil || !slices.Equal(faces, []int{3, 4, 100, 6}) {
		t.Errorf("got %v, %v", faces, err)
	}
	for _, text := range []string{" , ", "3, x"} {
		if _, err := dice.ParseFaces(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestATotalsWorkingNamesItsKindOfDamagePlainly(t *testing.T) {
	result, err := parse(t, "2d6 fire").RollOrTotal(dice.Scripted(nil, dice.ByHand{}).WithTotals([]dice.Total{{Sum: 7}}), 0)
	if err != nil || result.String() != "2d6 fire by hand = 7" {
		t.Errorf("got %q, %v", result, err)
	}
}
