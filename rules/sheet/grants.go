package sheet

import (
	"fmt"
	"math"
	"slices"
	"strings"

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
// stands in place of a granted one of the same name. Callers must not change the slice.
func (s Sheet) Skills() []character.Skill {
	if s.skills == nil {
		return s.Character.Skills
	}
	return s.skills()
}

func (s *Sheet) deriveSkills() []character.Skill {
	var skills []character.Skill
	for _, g := range s.grants {
		skills = withListed(skills, s.Rules.Skills, g.Skills)
		for _, name := range g.PercentageNames() {
			skill := s.percentage(g, name)
			if i := kit.Index(skills, name); i < 0 {
				skills = append(skills, skill)
			} else if skills[i].Check.Percent < skill.Check.Percent {
				skills[i] = skill
			}
		}
	}
	return withOwn(s.Character, character.SkillRow, skills, s.Character.Skills)
}

func (s *Sheet) percentage(g grant, name string) character.Skill {
	formula, grows := g.Percentages[name], false
	exact := formula.Value(func(stat kit.Stat) float64 {
		grows = true
		if stat == ruleset.Level {
			return float64(g.level)
		}
		return s.value(stat)
	})
	skill := character.Skill{Name: name, Check: kit.Check{Percent: min(max(int(math.Floor(exact)), 0), kit.MaxPercent)}}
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
func (s Sheet) HeldPowers() []character.Power {
	return append(slices.Clip(s.Character.Powers), s.grantedPowers()...)
}

// grantedPowers are the classes' powers that the character has no copy of.
func (s Sheet) grantedPowers() (powers []character.Power) {
	for _, g := range s.grants {
		if len(g.Powers) > 0 {
			powers = withListed(powers, s.Character.Lists(s.Rules).Powers, g.Powers)
		}
	}
	return slices.DeleteFunc(powers, func(power character.Power) bool {
		return kit.Index(s.Character.Powers, power.Name) >= 0 || s.Character.HasForgone(character.PowerRow, power.Name)
	})
}

// Grants reports a skill or a power that a class gives, whether or not the character has changed it.
func (s Sheet) Grants(kind character.RowKind, name string) bool {
	named := func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(name)) }
	return slices.ContainsFunc(s.grants, func(g grant) bool {
		if kind == character.PowerRow {
			return slices.ContainsFunc(g.Powers, named)
		}
		return kind == character.SkillRow && slices.ContainsFunc(slices.Concat(g.Skills, g.PercentageNames()), named)
	})
}

// withListed adds rows by name, each once. Any that a replaced list no longer has is left out.
func withListed[R kit.Row](rows, list []R, names []string) []R {
	for _, name := range names {
		if i := kit.Index(list, name); i >= 0 && kit.Index(rows, name) < 0 {
			rows = append(rows, list[i])
		}
	}
	return rows
}

func withOwn[R kit.Row](c character.Character, kind character.RowKind, granted, own []R) []R {
	if len(granted) == 0 {
		return own
	}
	rows := slices.DeleteFunc(granted, func(row R) bool { return c.HasForgone(kind, row.Label()) })
	given := len(rows)
	for _, row := range own {
		if i := kit.Index(rows[:given], row.Label()); i >= 0 {
			rows[i] = row
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}
