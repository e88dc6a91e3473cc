package dice_test

import (
	"testing"

	"unbowed/rules/dice"
)

func FuzzAnExpressionIsRefusedOrRollsWithinItsBoundsAndReadsBack(f *testing.F) {
	for _, text := range []string{"2D6 + 1", "d%", "3d6−1", "4d6r1kh3", "-2d20kl1+7"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expression, err := dice.Parse(text)
		if err != nil {
			return
		}
		result, err := expression.Roll(dice.Seeded(1))
		if err != nil || result.Total < expression.Min() || result.Total > expression.Max() {
			t.Fatalf("%q rolled %d, %v", text, result.Total, err)
		}
		if again, err := dice.Parse(expression.String()); err != nil || again.String() != expression.String() {
			t.Fatalf("%q reads back as %q, %v", expression, again, err)
		}
	})
}
