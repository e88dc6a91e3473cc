package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// UseAbility spends Valor on a class's own ability.
type UseAbility struct {
	play
	Name string
}

// ability finds one of the classes' by its name. Any other is the player's own, and has only that name.
func (t *turn) ability(name string) ruleset.Ability {
	for _, ability := range t.sheet().Abilities {
		if words.Slug(ability.Name) == words.Slug(name) {
			return ability
		}
	}
	return ruleset.Ability{Name: words.OneLine(name)}
}

func (a UseAbility) check(t *turn) error {
	return cmp.Or(t.canPay(), t.needStanding(), badValue(character.CheckName("ability's name", a.Name)), t.needAttackFor(t.ability(a.Name)))
}

func (a UseAbility) apply(t *turn) {
	ability := t.ability(a.Name)
	t.log(journal.ValorKind, journal.Valor, "Used "+ability.Name, remark(words.OneLine(ability.Text)), t.pay())
	t.rerollAttackFor(ability)
}

func (t *turn) needAttackFor(ability ruleset.Ability) error {
	if ability.RerollsAttack && t.c.LastRoll.Task.Test.Kind != roll.AttackTest {
		return refuse(DoesNotApply, "it rerolls an attack that has just been made, and there is none")
	}
	return nil
}

func (t *turn) rerollAttackFor(ability ruleset.Ability) {
	if !ability.RerollsAttack {
		return
	}
	task := t.rollBefore.Task
	test := &task.Test
	test.Earlier, test.Final = test.Face, true
	test.Face, test.Dropped = 0, 0
	t.next(task)
}

// abilityAnswers offers the abilities that could better the last roll.
func (t *turn) abilityAnswers() (answers []Answer) {
	for _, ability := range t.sheet().Abilities {
		if ability.RerollsAttack {
			label := fmt.Sprintf("%s for 1 Valor", words.Shorten(ability.Name, 24))
			answers = append(answers, Answer{Word: "ability", Label: label, Action: UseAbility{Name: ability.Name}, Valorous: true, Again: true})
		}
	}
	return answers
}
