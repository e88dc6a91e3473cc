package dice_test

import (
	"testing"

	"unbowed/rules/dice"
)

func FuzzAnExpressionIsRefusedOrRollsWithinItsBoundsAndReadsBack(f *testing.F) {
	for _, text := range []string{"2D6 + 1", "d%", "3d6−1", "4d6r1kh3", "-2d20kl1+7", "6x4d6-L", "(2d6!+6)*5/d4 fire # hot", "4dF[luck]-d66", "2d8ro2 x -3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expression, err := dice.ParseRepeated(text)
		if err != nil {
			return
		}
		result, err := expression.Roll(dice.Seeded(1))
		if err != nil || result.Total < expression.Min() || result.Total > expression.Max() {
			t.Fatalf("%q rolled %d, %v", text, result.Total, err)
		}
		if again, err := dice.ParseRepeated(expression.String()); err != nil || again.String() != expression.String() {
			t.Fatalf("%q reads back as %q, %v", expression, again, err)
		}
	})
}
