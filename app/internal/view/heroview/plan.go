package heroview

import (
	"cmp"
	"fmt"

	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// plan is what a button says and does, with what the player has said about the next roll.
type plan struct {
	verb, aside, hint string
	action            action.Action
	// unaffected marks one that leaves what was said for a later roll.
	unaffected bool
}

func (p *Panel) plan(one action.Usable) plan {
	switch row := one.Row.(type) {
	case kit.Attack:
		return p.planAttack(row)
	case kit.Skill:
		return p.planSkill(row)
	case kit.Power:
		return p.planPower(row, one)
	}
	use := action.UseItem{Item: one.ID, Targets: p.aimOf(one).targets}
	return plan{verb: "Use", aside: cmp.Or(one.Cost, fmt.Sprint(one.Left, " left")), action: use, unaffected: true}
}

func (p *Panel) planAttack(weapon kit.Attack) plan {
	s, next := p.hero.Sheet, p.rolls.next
	a := action.Attack{Weapon: weapon.Key(), ArmorClass: next.Target(), Circumstances: next.Circumstances(s.AttackSituations(weapon))}
	test := a.Test(s)
	return plan{verb: "Attack", aside: cmp.Or(p.rolls.chance(test), words.Signed(test.Modifiers.Total())), hint: explainTest(test), action: a}
}

func (p *Panel) planSkill(skill kit.Skill) plan {
	s, next := p.hero.Sheet, p.rolls.next
	a := action.UseSkill{Skill: skill.Key(), Circumstances: next.Circumstances(s.SkillSituations(skill))}
	if skill.Check.Attribute != "" {
		a.Target = next.Target()
	}
	test := a.Test(s)
	return plan{verb: "Roll", aside: p.rolls.chance(test), hint: explainTest(test), action: a}
}

func (p *Panel) planPower(power kit.Power, one action.Usable) plan {
	a, affected := p.rolls.next.ForPower(power)
	a.Targets = p.aimOf(one).targets
	aside := cmp.Or(p.costOf(power), words.When(one.Counted, fmt.Sprint(one.Left, " left")))
	hint := words.When(one.Cost != "", "It costs "+one.Cost+".")
	return plan{verb: "Use", aside: words.When(fitsButton(aside), aside), hint: hint, action: a, unaffected: !affected}
}

// costOf is what a power would take now, in brief.
func (p *Panel) costOf(power kit.Power) string {
	cost := p.hero.Sheet.Cost(power)
	cost.Circle = action.SlotFor(p.hero.Sheet.Character, cost.Circle)
	return cost.Brief()
}

func fitsButton(aside string) bool {
	const mostLetters = 9
	return len([]rune(aside)) <= mostLetters
}
