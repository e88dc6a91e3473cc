package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

const secondSwing = "Reroll an attack"

// fighter has 4 Valor, +3 to hit, and a bow of 1d8 with 5 arrows.
func fighter(t *testing.T) *seat {
	t.Helper()
	d := level3()
	d.Class = "fighter"
	rs, err := rulesfile.LoadSet("dragoons")
	equal(t, "the error", err, nil)
	s := &seat{t: t, rs: rs, Sheet: sheet.Derive(rs, pregen.Finish(t, rs, d))}
	damage, _ := dice.Parse("1d8")
	s.do(action.AddItems{Items: []kit.Item{{Name: "Darts", Quantity: 5}}})
	return s.do(action.SetRow{Row: kit.Attack{Name: "Bow", Damage: damage, Ammunition: "Darts"}})
}

func TestAFighterKeepsTheHigherAttackAndTheHigherDamage(t *testing.T) {
	for _, one := range []struct {
		armor         int
		first, second []int
		want          string
	}{
		{0, []int{15, 2}, []int{4, 7}, "Bow: 18 to hit, 7 damage"},
		{0, []int{4, 7}, []int{15, 2}, "Bow: 18 to hit, 7 damage"},
		{14, []int{11, 6}, []int{1, 3}, "Bow hit for 6"},
		// A miss rolled no damage, so both of its rolls come now.
		{14, []int{10}, []int{11, 3, 5}, "Bow hit for 5"},
		{14, []int{10}, []int{9}, "Bow missed"},
	} {
		for _, use := range []action.Action{action.UseAbility{Name: secondSwing}, action.UsePower{Power: kit.IDOf(secondSwing)}} {
			s := fighter(t).do(action.Attack{Weapon: "bow", ArmorClass: one.armor}, one.first...).do(use, one.second...)
			equal(t, "the attack", s.entries[len(s.entries)-1].Title, one.want)
			equal(t, "Valor", s.Character.Valor.Points, 3)
			equal(t, "darts", s.Character.Items[len(s.Character.Items)-1].Quantity, 4)
		}
	}
}

func TestAnAttackIsRerolledOnceAndOnlyAtOnce(t *testing.T) {
	s, use := fighter(t), action.UseAbility{Name: secondSwing}
	s.refuses(use, action.DoesNotApply)
	s.refuses(action.UsePower{Power: kit.IDOf(secondSwing)}, action.DoesNotApply)
	s.do(action.Attack{Weapon: "bow"}, 5, 5).hit(1).refuses(use, action.DoesNotApply)
	s.do(action.Attack{Weapon: "bow"}, 5, 5)
	equal(t, "the offer", action.Offer(s.rs, s.Sheet).Answers[0].Label, "Reroll an attack for 1 Valor")
	s.do(use).awaits(20).do(action.Face{Face: 9}).awaits(8).do(action.Face{Face: 1})
	equal(t, "the attack", s.entries[0].Title, "Bow: 12 to hit, 5 damage")
	s.refuses(use, action.DoesNotApply)
}
