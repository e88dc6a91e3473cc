package roll

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Sides is that of the test's die.
func (t Test) Sides() int { return cmp.Or(t.Under, D20) }

// ValidateDie refuses a die that no test rolls.
func (t Test) ValidateDie() error {
	if sides := t.Sides(); sides != D20 && sides != kit.Percentile {
		return fmt.Errorf("agenda.test.under must be 20 or 100, not %d", sides)
	}
	return nil
}

// With gives the test advantage or disadvantage from one more source.
func (t Test) With(edge kit.Edge, source string) Test {
	switch edge {
	case kit.WithAdvantage:
		t.Advantage = cmp.Or(t.Advantage, source)
	case kit.WithDisadvantage:
		t.Disadvantage = cmp.Or(t.Disadvantage, source)
	}
	return t
}

// Edge is what is left once advantage and disadvantage have cancelled.
func (t Test) Edge() kit.Edge {
	switch {
	case t.Advantage != "" && t.Disadvantage == "":
		return kit.WithAdvantage
	case t.Disadvantage != "" && t.Advantage == "":
		return kit.WithDisadvantage
	}
	return ""
}

// DescribeEdge is "at disadvantage (Prone)", or empty.
func (t Test) DescribeEdge() string {
	if edge := t.Edge(); edge != "" {
		return fmt.Sprintf("at %s (%s)", edge, t.Advantage+t.Disadvantage)
	}
	if t.Advantage != "" {
		return fmt.Sprintf("with advantage (%s) and disadvantage (%s) cancelling", t.Advantage, t.Disadvantage)
	}
	return ""
}

// DescribeUnder is "35 or under: 60 (percentage) − 25 (Poor Hearing)".
func (t Test) DescribeUnder() string {
	text := words.Number(t.Modifiers.Total()) + " or under"
	if len(t.Modifiers) > 1 {
		text += ": " + strings.TrimSpace(strings.TrimPrefix(t.Modifiers.Terms(), " + "))
	}
	return text
}

// Thrown is the test with its die rolled, or with an edge two, and then any bonus.
func (t Test) Thrown(source dice.Source) (Test, error) {
	t.Summed, t.Rest = false, 0
	if t.Under == 0 {
		if total, told := dice.TotalFrom(source); told {
			return t.summed(total), nil
		}
	}
	t, err := t.withFace(source)
	if err != nil || t.Bonus.IsZero() {
		return t, err
	}
	bonus, err := t.Bonus.Roll(source)
	t.Modifiers, t.Bonus = t.Modifiers.Plus(words.Shorten(bonus.Working, 60), bonus.Total), dice.Expr{}
	return t, err
}

// summed takes a total on trust. It has no natural 1 or 20 unless the player says so.
func (t Test) summed(total dice.Total) Test {
	shown := total.Sum - t.Modifiers.Total()
	if total.Sum == 0 && total.Natural > 0 {
		// The player called only the natural.
		shown = total.Natural
	}
	t.Face = cmp.Or(total.Natural, min(max(2, shown), D20-1))
	t.Summed, t.Rest, t.Dropped = true, shown-t.Face, 0
	return t
}

func (t Test) withFace(source dice.Source) (_ Test, err error) {
	t.Face, err = source.Roll(t.Sides())
	if t.Edge() == "" {
		return t, err
	}
	if err != nil {
		return t, dice.WithMore(err, 1)
	}
	other, err := source.Roll(t.Sides())
	high, low := max(t.Face, other), min(t.Face, other)
	t.Face, t.Dropped = low, high
	if wantsHigh := t.Under == 0; wantsHigh == (t.Edge() == kit.WithAdvantage) {
		t.Face, t.Dropped = high, low
	}
	return t, err
}

// Chance is that of passing, from 0 to 1.
func (t Test) Chance() float64 {
	passing, sides := 0, t.Sides()
	for face := 1; face <= sides; face++ {
		if t.PassesOn(face) {
			passing++
		}
	}
	failing, pairs := sides-passing, float64(sides*sides)
	switch t.Edge() {
	case kit.WithAdvantage:
		return float64(sides*sides-failing*failing) / pairs
	case kit.WithDisadvantage:
		return float64(passing*passing) / pairs
	}
	return float64(passing) / float64(sides)
}
