package valor_test

import (
	"reflect"
	"slices"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
)

// paladin is right-handed and of level 3, with 18 hit points and 33 spirit points.
func paladin(t *testing.T, system character.ValorSystem, changes ...func(*creation.Draft)) sheet.Sheet {
	t.Helper()
	d := pregen.Paladin()
	d.Level, d.Valor = 3, system
	for _, change := range changes {
		change(&d)
	}
	return sheet.Derive(rulesfile.Standard(), pregen.Finish(t, rulesfile.Standard(), d))
}

func awakened(d *creation.Draft) { d.Race, d.Construct = "construct", character.Awakened }

func wizard(d *creation.Draft) { d.Caster, d.Slots = character.Wizard, []int{4, 0, 1} }

func after(t *testing.T, s sheet.Sheet, a action.Action) sheet.Sheet {
	t.Helper()
	outcome, err := action.Apply(s.Rules, s.Character, a, pregen.Dice())
	if err != nil {
		t.Fatalf("%#v: %v", a, err)
	}
	return sheet.Derive(s.Rules, outcome.Character)
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func counts(pools []valor.Pool) (all []string) {
	for _, pool := range pools {
		all = append(all, pool.Title+" "+pool.Count("/"))
	}
	return all
}

func TestEverySystemIsDescribed(t *testing.T) {
	var described []character.ValorSystem
	for _, system := range valor.Systems() {
		described = append(described, system.ID)
		nobody := character.Character{Valor: character.Valor{System: system.ID}}
		same(t, valor.Describe(sheet.Derive(rulesfile.Standard(), nobody)).ID, system.ID)
	}
	same(t, described, character.ValorSystems())
	same(t, valor.Of("").HasValor, false)
}

func TestEachSystemHasItsOwnPools(t *testing.T) {
	for _, c := range []struct {
		sheet sheet.Sheet
		want  []string
	}{
		{paladin(t, character.Reserve), []string{"Hit points 18/18", "Spirit points 33/33", "Valor 4/4"}},
		{paladin(t, character.NoValor), []string{"Hit points 18/18", "Spirit points 33/33"}},
		{paladin(t, character.MomentumValor), []string{"Vitality 18/18", "Health 10/10", "Spirit points 33/33", "Momentum Valor 1"}},
		{paladin(t, character.Reserve, awakened), []string{"Structural points 3/3", "Valor 3/3"}},
		{paladin(t, character.MomentumValor, awakened), []string{"Structural points 3/3", "Momentum Valor 1"}},
	} {
		same(t, counts(valor.Describe(c.sheet).Pools()), c.want)
	}
}

func TestAPoolsEditSetsThatPool(t *testing.T) {
	for _, system := range character.ValorSystems() {
		s := paladin(t, system)
		for i, pool := range valor.Describe(s).Pools() {
			same(t, valor.Describe(after(t, s, pool.Set(2))).Pools()[i].Current, 2)
		}
	}
}

func TestTheSurvivalDieStepsDownAndStaysAtTheLast(t *testing.T) {
	s := paladin(t, character.Reserve)
	for survivals, want := range []int{12, 10, 8, 6, 4, 4} {
		s.Character.Valor.Survivals = survivals
		d := valor.Describe(s)
		same(t, d.SurvivalDice[d.NextDie], want)
	}
	same(t, valor.Describe(paladin(t, character.Reserve, awakened)).SurvivalDice, nil)
}

func TestOnlyCirclesWithSlotsAreListed(t *testing.T) {
	s := after(t, paladin(t, character.MomentumValor, wizard), action.Cast{Circle: 1})
	same(t, counts(valor.Describe(s).Printed.Stores), []string{"Circle\u00a01 3/4", "Circle\u00a03 1/1"})
	s.Character.Momentum.Caster = character.Mana
	same(t, valor.Describe(s).Printed.Stores, nil)
}

func TestDeathSavesAreCountedOnlyAtNoHealth(t *testing.T) {
	failedOnce := valor.Line{Label: "Death saves", Text: "0 passed, 1 failed"}
	s := paladin(t, character.MomentumValor)
	same(t, slices.ContainsFunc(valor.Describe(s).Lines, func(l valor.Line) bool { return l.Label == failedOnce.Label }), false)
	s = after(t, s, action.Damage{Amount: 28})
	d := valor.Describe(after(t, s, action.Damage{Amount: 1}))
	same(t, slices.Contains(d.Lines, failedOnce), true)
	same(t, d.Body[1].Tracks, []valor.Track{{Name: "pass", Length: 3}, {Name: "fail", Done: 1, Length: 3}})
}

func TestStancesTellTheSceneAndWhatWasBought(t *testing.T) {
	s := after(t, paladin(t, character.MomentumValor), action.SetValor{Points: 3})
	s = after(t, s, action.StartScene{Scene: ruleset.Combat})
	s = after(t, s, action.Buy{Purchase: "advantage"})
	same(t, valor.Describe(s).Stances, []valor.Stance{{Name: "Advantage", Bought: true}, {Name: "Round 1"}})
}
