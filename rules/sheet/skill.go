package sheet

import (
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// percentPerPoint is what one point on a d20 is worth.
const percentPerPoint = kit.Percentile / roll.D20

// Number is one of the numbers that can be rolled under, with its parts.
func (s Sheet) Number(stat kit.Stat) tally.Parts {
	switch stat {
	case kit.Empathy:
		return s.Empathy
	case kit.Resistance:
		return s.Resistance
	case kit.ArmorClass:
		return s.ArmorClass
	case kit.MaxHitPoints:
		return s.Body.Max
	case kit.MaxSpiritPoints:
		return s.Spirit.Max
	case kit.MaxValor:
		return s.MaxValor
	default:
		if parts, is := s.Attributes[stat]; is {
			return parts
		}
		return s.Derived(stat).Parts
	}
}

// Skill is a skill's roll, before it is made.
func (s Sheet) Skill(skill kit.Skill) roll.Test {
	test, own := s.PowerCheck(skill.Name, skill.Check), s.onSkill(skill)
	test.Modifiers = own.Apply(kit.Skills, test.Modifiers)
	return own.Edged(test, kit.Skills)
}

// PowerCheck is the roll that a power asks for, before it is made.
func (s Sheet) PowerCheck(name string, check kit.Check) roll.Test {
	test := roll.Test{Kind: roll.CheckTest}
	switch {
	case check.Attribute != "":
		test = s.Check(check.Attribute)
	case check.Under != "":
		test.Under, test.Modifiers = roll.D20, tally.Of(s.Rules.StatName(check.Under), s.Number(check.Under).Total())
	default:
		test.Under, test.Modifiers = kit.Percentile, tally.Of("percentage", check.Percent)
	}
	test.Title, test.Modifiers = words.Shorten(name, 60), test.Modifiers.Plus("bonus", check.Bonus)
	if s.Derived(check.Under).ID != "" {
		test.Modifiers = test.Modifiers.With(s.Modifier(kit.Checks))
		test = s.effects.Edged(test, check.Under)
	}
	if test.Under > 0 {
		test = s.effects.Edged(test, kit.Checks)
	}
	return test
}

// onSkill gives the effects that reach a skill, each in the points of that skill's die.
func (s Sheet) onSkill(skill kit.Skill) (own roll.Effects) {
	for _, effect := range s.effects {
		if effect.On != kit.Skills || !effect.Reaches(skill.Name) {
			continue
		}
		if skill.Check.Attribute != "" || skill.Check.Under != "" {
			effect.Percent /= percentPerPoint
		}
		effect.Add += effect.Percent
		// A boon that names both walls and tightropes counts once for a skill that does too.
		counted := func(other roll.Effect) bool {
			return other.Source == effect.Source && other.Skill != effect.Skill && effect.Percent != 0 && other.Percent == effect.Percent
		}
		if !slices.ContainsFunc(own, counted) {
			own = append(own, effect)
		}
	}
	return own
}

// SkillSituations lists what can be ticked for a skill.
func (s Sheet) SkillSituations(skill kit.Skill) []Situation {
	var all []Situation
	if skill.Check.Attribute != "" {
		all = s.Situations(skill.Check.Attribute)
	}
	if s.Derived(skill.Check.Under).ID != "" {
		all = s.Situations(skill.Check.Under)
	}
	return append(all, s.situations(s.onSkill(skill), []kit.Stat{kit.Skills})...)
}
