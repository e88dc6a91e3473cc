package character

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Sides is that of the test's die.
func (t Test) Sides() int { return cmp.Or(t.Under, D20) }

func (t Test) validateDie() error {
	if sides := t.Sides(); sides != D20 && sides != ruleset.Percentile {
		return fmt.Errorf("agenda.test.under must be 20 or 100, not %d", sides)
	}
	return nil
}

// With gives the test advantage or disadvantage from one more source.
func (t Test) With(edge ruleset.Edge, source string) Test {
	switch edge {
	case ruleset.WithAdvantage:
		t.Advantage = cmp.Or(t.Advantage, source)
	case ruleset.WithDisadvantage:
		t.Disadvantage = cmp.Or(t.Disadvantage, source)
	}
	return t
}

// Edge is what is left once advantage and disadvantage have cancelled.
func (t Test) Edge() ruleset.Edge {
	switch {
	case t.Advantage != "" && t.Disadvantage == "":
		return ruleset.WithAdvantage
	case t.Disadvantage != "" && t.Advantage == "":
		return ruleset.WithDisadvantage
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

// BoughtAdvantage is the source of the advantage that Momentum Valor buys, which lasts for one roll.
const BoughtAdvantage = "bought with Valor"

// AsNextRoll is a test with the advantage that the character has bought, if any.
func (c Character) AsNextRoll(test Test) Test {
	if c.Momentum.Advantage {
		return test.With(ruleset.WithAdvantage, BoughtAdvantage)
	}
	return test
}

// Facing is an enemy's attack as the character's guard, if any, leaves it.
func (c Character) Facing(attack Test) Test {
	if c.Momentum.Guard {
		return attack.With(ruleset.WithDisadvantage, "guard")
	}
	return attack
}

// Thrown is the test with its die rolled, or with an edge two.
func (t Test) Thrown(source dice.Source) (_ Test, err error) {
	t.Face, err = source.Roll(t.Sides())
	if err != nil || t.Edge() == "" {
		return t, err
	}
	other, err := source.Roll(t.Sides())
	high, low := max(t.Face, other), min(t.Face, other)
	t.Face, t.Dropped = low, high
	if wantsHigh := t.Under == 0; wantsHigh == (t.Edge() == ruleset.WithAdvantage) {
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
	case ruleset.WithAdvantage:
		return float64(sides*sides-failing*failing) / pairs
	case ruleset.WithDisadvantage:
		return float64(passing*passing) / pairs
	}
	return float64(passing) / float64(sides)
}
