package creation_test

import (
	"errors"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

func outfitted(traits ...ruleset.TraitID) creation.Draft {
	d := pregen.Paladin(traits...)
	d.Outfitted = true
	return d
}

func TestEveryClassSetsOutArmedAndCanDoAllThatItsKitOffers(t *testing.T) {
	for _, class := range standard.ClassIDs() {
		for _, caster := range []character.Caster{"", character.Wizard, character.Threshold} {
			d := outfitted()
			d.Class = class
			if caster != "" {
				d.Valor, d.Caster, d.Slots = character.MomentumValor, caster, []int{2}
			}
			s := finished(t, standard, d)
			if c := s.Character; len(s.Attacks()) == 0 || len(c.Powers) == 0 || len(c.Skills) == 0 {
				t.Errorf("a %s lacks a weapon, a power or a skill", class)
			}
			for _, one := range action.Usables(standard, s) {
				if one.Refusal != nil {
					t.Errorf("a %s %s cannot use %s: %v", caster, class, one.Row.Label(), one.Refusal)
				}
			}
		}
	}
}

func TestAKitIsGivenOnlyWhenAskedForAndCanBeSkippedOrPicked(t *testing.T) {
	equal(t, "gear without asking", finished(t, standard, pregen.Paladin()).Character.Items, nil)
	d := outfitted()
	d.Skip(creation.Talents)
	d.PickItems(standard.ReadItems("Spear\n2 torches"))
	s := finished(t, standard, d)
	equal(t, "gear", s.Character.Items.Lines(), []string{"Spear", "Torch x2"})
	equal(t, "powers", s.Character.Powers, nil)
	d.Clear(creation.Kit)
	equal(t, "armor class in mail, with a shield", finished(t, standard, d).ArmorClass.Total(), 17)
}

func TestAKitLeavesTheBrokeInDebt(t *testing.T) {
	equal(t, "coins", finished(t, standard, outfitted("broke")).Character.Coins, kit.Coins{Gold: -8})
}

func TestCoinsPastedIntoTheKitOutlastOtherChangesButNotAFreshStart(t *testing.T) {
	d := creation.New()
	loot, mistake := standard.ReadGear("Spear\n3 gp\n2d6 silver").Loot()
	if err := errors.Join(mistake, d.PickLoot(loot, dice.Scripted([]int{2, 5}, dice.ByHand{}))); err != nil {
		t.Fatal(err)
	}
	d.PickItems(nil)
	if d.Coins != (kit.Coins{Gold: 3, Silver: 7}) {
		t.Errorf("the coins are %v", d.Coins)
	}
	if d.Clear(creation.Kit); d.Coins != (kit.Coins{}) {
		t.Errorf("the class's own kit has %v more", d.Coins)
	}
}
