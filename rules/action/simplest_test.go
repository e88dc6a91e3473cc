package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

func TestAPlainAmountKeepsItsKindOfDamage(t *testing.T) {
	amount, err := dice.ParseAmount("9 fire")
	equal(t, "the mistake", err, nil)
	damage := action.RollPoints{Dice: amount, For: action.ForDamage}.Simplest().(action.Damage)
	equal(t, "the amount", damage.Amount, 9)
	equal(t, "its kinds", len(damage.Kinds), 1)
	equal(t, "in words", kit.DescribeDamage(amount), "9 fire damage")
}
