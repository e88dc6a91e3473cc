package sheet

import (
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/tally"
)

// Influence is what some conditions do to one who has no sheet, such as a foe.
type Influence struct{ effects effects }

// InfluenceOf gathers the conditions' effects.
func InfluenceOf(conditions []character.Condition) (i Influence) {
	for _, condition := range conditions {
		i.effects = i.effects.from(condition.Name, condition.Effects)
	}
	return i
}

// Number is a value with the effects on some stats.
func (i Influence) Number(value tally.Parts, stats ...kit.Stat) tally.Parts {
	for _, stat := range stats {
		value = i.effects.apply(stat, value)
	}
	return value
}

// Roll is a test with the modifiers and the edge of the effects on some stats.
func (i Influence) Roll(test roll.Test, stats ...kit.Stat) roll.Test {
	test.Modifiers = i.Number(test.Modifiers, stats...)
	return i.effects.edged(test, stats...)
}
