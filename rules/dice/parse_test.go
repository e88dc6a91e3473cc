package dice_test

import (
	"errors"
	"strings"
	"testing"

	"unbowed/rules/dice"
)

func parse(t *testing.T, text string) dice.Expr {
	t.Helper()
	expr, err := dice.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return expr
}

func TestDiceAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		typed, written string
		low, high      int
	}{
		{"2D6 + 1", "2d6+1", 3, 13}, {"d%", "d100", 1, 100}, {"3d6−1", "3d6−1", 2, 17},
		{"3d6 – 1", "3d6−1", 2, 17}, {"\u00a01 d 20\r\n", "d20", 1, 20}, {"-2d4", "−2d4", -8, -2},
		{"4d6kh3", "4d6kh3", 3, 18}, {"4d6k3", "4d6kh3", 3, 18}, {"2d20kl", "2d20kl1", 1, 20},
		{"3d6r1", "3d6r1", 6, 18}, {"4d6kh3r1", "4d6r1kh3", 6, 18}, {"d8-d4r1", "d8−d4r1", -3, 6},
		{"2+0", "2+0", 2, 2}, {"1000d1000+1000000", "1000d1000+1000000", 1_001_000, 2_000_000},
	} {
		expr := parse(t, c.typed)
		if expr.String() != c.written || expr.Min() != c.low || expr.Max() != c.high {
			t.Errorf("%q is %s, from %d to %d; want %+v", c.typed, expr, expr.Min(), expr.Max(), c)
		}
		if again := parse(t, c.written).String(); again != c.written {
			t.Errorf("%q reads back as %q", c.written, again)
		}
	}
}

func TestTextThatIsNotDiceSaysSo(t *testing.T) {
	for _, text := range []string{"", " ", "d", "2d", "sword", "2d6+", "2d6 1", "2d6++1", "1.5d6", "2d6*", "2d6 plus 3", "12 gold", "(2d6", "\xff"} {
		if _, err := dice.Parse(text); !errors.Is(err, dice.ErrNotDice) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestABrokenLimitIsNamed(t *testing.T) {
	for text, cause := range map[string]string{
		"0d6": "1,000 dice", "1001d6": "1,000 dice", "600d6+401d4": "1,000 dice", "99999999999999999999d6": "1,000 dice",
		"d0": "1,000 sides", "d1001": "1,000 sides", "4d6kh5": "from 1 to 4", "4d6kh0": "from 1 to 4",
		"d1r1": "without end", "d6+1000001": "1,000,000", "1" + strings.Repeat("+1", 200): "200 terms",
	} {
		_, err := dice.Parse(text)
		if err == nil || errors.Is(err, dice.ErrNotDice) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %q", text, err, cause)
		}
	}
}

func TestOnlyAnExpressionWithADieHasDice(t *testing.T) {
	if parse(t, "2+2").HasDice() || !parse(t, "2+d2").HasDice() {
		t.Error("2+2 has no dice, and 2+d2 has")
	}
}
