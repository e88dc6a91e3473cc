package action

import (
	"cmp"

	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
)

// UseSkill rolls a skill.
type UseSkill struct {
	play
	Skill kit.ID
	// Target is 0 for the usual one. Only an attribute check has any.
	Target int
	Circumstances
}

// Test is the roll that the skill would make. The character must have the skill.
func (a UseSkill) Test(s sheet.Sheet) roll.Test {
	skill, _ := kit.Find(s.Skills(), a.Skill)
	test := a.Onto(s.Skill(skill), s.SkillSituations(skill))
	test.Target = cmp.Or(a.Target, test.Target)
	return test
}

func (a UseSkill) check(t *turn) error {
	skill, err := findRow(t.sheet().Skills(), a.Skill)
	if err != nil {
		return err
	}
	if a.Target != 0 && skill.Check.Attribute == "" {
		return refuse(BadValue, "a skill that is rolled under a number has no target; give a modifier instead")
	}
	return cmp.Or(t.needAble(), t.needNumberOf(skill.Check), checkTarget("a check's target", a.Target), a.Circumstances.check(t, t.sheet().SkillSituations(skill)))
}

func (a UseSkill) apply(t *turn) { t.begin(a.Test(t.sheet()), a.Ticks) }

// needNumberOf refuses a roll under a number that went with the rules that the character has left.
func (t *turn) needNumberOf(check kit.Check) error {
	if check.Under != "" && t.rs.Fits(kit.Skill{Check: check}) != nil {
		return refuse(DoesNotApply, "it is rolled under %s, which these rules lack; edit its roll", check.Under.Name())
	}
	return nil
}
