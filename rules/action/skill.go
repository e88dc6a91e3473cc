package action

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// UseSkill rolls a skill.
type UseSkill struct {
	play
	Name string
	// Target is 0 for the usual one. Only an attribute check has any.
	Target int
	Circumstances
}

// Test is the roll that the skill would make. The character must have the skill.
func (a UseSkill) Test(s sheet.Sheet) character.Test {
	skill := s.Character.Skills[ruleset.Index(s.Character.Skills, a.Name)]
	test := a.onto(s.Skill(skill), s.SkillSituations(skill))
	test.Target = cmp.Or(a.Target, test.Target)
	return test
}

func (a UseSkill) check(t *turn) error {
	index, err := findRow(character.SkillRow, t.c.Skills, a.Name)
	if err != nil {
		return err
	}
	skill := t.c.Skills[index]
	if a.Target != 0 && skill.Check.Attribute == "" {
		return refuse(BadValue, "a skill that is rolled under a number has no target; give a modifier instead")
	}
	return cmp.Or(t.needStanding(), checkTarget("a check's target", a.Target), a.Circumstances.check(t, t.sheet().SkillSituations(skill)))
}

func (a UseSkill) apply(t *turn) { t.begin(a.Test(t.sheet()), a.Ticks) }
