package sheet

import (
	"fmt"
	"math"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

// grant is something that one of the character's classes gives, with the level in that class.
type grant struct {
	ruleset.Grant
	class string
	level int
}

func granted(rs *ruleset.Ruleset, c character.Character) (all []grant) {
	for i, held := range c.Classes() {
		class := rs.Class(held.Class)
		for _, one := range class.Granted(held.Level, i == 0) {
			all = append(all, grant{one, class.Name, held.Level})
		}
	}
	return all
}

// classAttack is the latest attack bonus of a class, and the better of two classes'.
func classAttack(grants []grant) (best roll.Effects) {
	for i, g := range grants {
		replaced := slices.ContainsFunc(grants[i+1:], func(later grant) bool { return later.class == g.class && later.Attack != 0 })
		if g.Attack != 0 && !replaced && (best == nil || g.Attack > best[0].Add) {
			best = roll.Effects{{Effect: kit.Effect{On: kit.Attacks, Add: g.Attack}, Source: fmt.Sprint(g.class, " ", g.level)}}
		}
	}
	return best
}

// Skills lists those that the classes grant, and then the character's own. One of its own
// stands in place of the granted one that it was made from. Callers must not change the slice.
func (s Sheet) Skills() []kit.Skill {
	if s.skills == nil {
		return s.Character.Skills
	}
	return s.skills()
}

func (s *Sheet) deriveSkills() []kit.Skill {
	var skills []kit.Skill
	for _, g := range s.grants {
		skills = withListed(skills, s.Rules.Skills, g.Skills)
		for _, name := range g.PercentageNames() {
			skill := s.percentage(g, name)
			if i := kit.IndexOf(skills, skill.Key()); i < 0 {
				skills = append(skills, skill)
			} else if skills[i].Check.Percent < skill.Check.Percent {
				skills[i] = skill
			}
		}
	}
	skills = slices.DeleteFunc(skills, func(skill kit.Skill) bool { return s.hasGivenUp(skill) })
	for _, own := range s.Character.Skills {
		if i := kit.IndexOf(skills, own.Key()); i >= 0 {
			skills[i] = own
		} else {
			skills = append(skills, own)
		}
	}
	return skills
}

func (s *Sheet) percentage(g grant, name string) kit.Skill {
	formula, grows := g.Percentages[name], false
	exact := formula.Value(func(stat kit.Stat) float64 {
		grows = true
		if stat == ruleset.Level {
			return float64(g.level)
		}
		return s.value(stat)
	})
	skill := kit.Skill{Name: name, Check: kit.Check{Percent: min(max(int(math.Floor(exact)), 0), kit.MaxPercent)}}
	if grows {
		skill.Text = s.Rules.Spell(formula)
	}
	if grows && len(s.Character.Classes()) > 1 {
		skill.Text += ", by the level of " + g.class
	}
	return skill
}

// HeldPowers lists the character's own and those that its classes grant, without their Valor abilities.
// Callers must not change the slice.
func (s Sheet) HeldPowers() []kit.Power {
	return append(slices.Clip(s.Character.Powers), s.grantedPowers()...)
}

// grantedPowers are the classes' powers that the character has no copy of.
func (s Sheet) grantedPowers() (powers []kit.Power) {
	for _, g := range s.grants {
		if len(g.Powers) > 0 {
			powers = withListed(powers, s.Character.Lists(s.Rules).Powers, g.Powers)
		}
	}
	return slices.DeleteFunc(powers, func(power kit.Power) bool {
		return kit.IndexOf(s.Character.Powers, power.Key()) >= 0 || s.hasGivenUp(power)
	})
}

// Grants reports a skill or a power that a class gives, whether or not the character has changed it.
func (s Sheet) Grants(pin character.Pin) bool {
	named := func(name string) bool { return kit.IDOf(name) == pin.ID }
	return slices.ContainsFunc(s.grants, func(g grant) bool {
		if pin.Kind == character.PowerRow {
			return slices.ContainsFunc(g.Powers, named)
		}
		return pin.Kind == character.SkillRow && slices.ContainsFunc(slices.Concat(g.Skills, g.PercentageNames()), named)
	})
}

func (s Sheet) hasGivenUp(row kit.Thing) bool {
	return slices.Contains(s.Character.Forgone, character.PinOf(row))
}

// withListed adds the rows of a list that a grant names, each once.
func withListed[T kit.Thing](rows, list []T, names []string) []T {
	for _, row := range kit.Named(list, names) {
		if kit.IndexOf(rows, row.Key()) < 0 {
			rows = append(rows, row)
		}
	}
	return rows
}
