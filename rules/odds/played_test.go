package odds_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/odds"
	"unbowed/rules/roll"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

// happens wants a trial to succeed that often, within four standard deviations.
func happens(t *testing.T, what string, chance float64, trial func() bool) {
	t.Helper()
	const trials = 2000
	count := 0.0
	for range trials {
		if trial() {
			count++
		}
	}
	near(t, what, count/trials, chance, 4*math.Sqrt(chance*(1-chance)/trials))
}

func momentum(t *testing.T, advantage bool) character.Character {
	t.Helper()
	d := pregen.Paladin()
	d.Valor = character.MomentumValor
	c := pregen.Finish(t, rulesfile.Standard(), d)
	c.Momentum.Advantage = advantage
	return c
}

func played(t *testing.T, c character.Character, a action.Action, source dice.Source) action.Outcome {
	t.Helper()
	outcome, err := action.Apply(rulesfile.Standard(), c, a, source)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestPlayedRollsPassAsOftenAsTheOddsSay(t *testing.T) {
	source := dice.Seeded(3)
	for _, c := range []struct {
		roll interface {
			action.Action
			Test(sheet.Sheet) roll.Test
		}
		advantage bool
		chance    float64
	}{
		{action.Save{Save: roll.Dodge}, false, 0.5},
		{action.Save{Save: roll.Dodge}, true, 0.75},
		{action.Save{Save: roll.Dodge, Target: 40}, true, 39.0 / 400},
		{action.MakeCheck{On: "str"}, true, 0.84},
		{action.MakeCheck{On: "str", Target: 33}, true, 0},
	} {
		hero, what := momentum(t, c.advantage), fmt.Sprintf("%+v", c)
		near(t, what, odds.PassFor(hero, c.roll.Test(sheet.Derive(rulesfile.Standard(), hero))), c.chance, 1e-12)
		happens(t, what, c.chance, func() bool { return strings.HasSuffix(played(t, hero, c.roll, source).Entries[0].Title, "passed") })
	}
}

func TestPlayedDeathSavesStabilizeAsOftenAsTheOddsSay(t *testing.T) {
	const p, q = 0.55, 0.45
	source := dice.Seeded(4)
	for _, c := range []struct {
		saves     character.DeathSaves
		advantage bool
		chance    float64
	}{
		{character.DeathSaves{}, false, p * p * p * (1 + 3*q + 6*q*q)},
		{character.DeathSaves{Successes: 2}, false, 1 - q*q*q},
		{character.DeathSaves{Successes: 1, Failures: 2}, true, (1 - q*q) * p},
	} {
		hero, what := momentum(t, c.advantage), fmt.Sprintf("%+v", c)
		hero.HitPoints, hero.Momentum.Health.Now, hero.Momentum.DeathSaves = 0, 0, c.saves
		near(t, what, odds.Stabilizing(sheet.Derive(rulesfile.Standard(), hero)), c.chance, 1e-12)
		happens(t, what, c.chance, func() bool {
			now := hero
			for now.Dying() {
				now = played(t, now, action.DeathSave{}, source).Character
			}
			return !now.Dead
		})
	}
}

func TestEachTotalIsRolledAsOftenAsTheOddsSay(t *testing.T) {
	source := dice.Seeded(5)
	for _, text := range []string{"2d6+1", "3d4r1kl2-d4"} {
		expr, exact := spread(t, text)
		for i, chance := range exact.Chances {
			happens(t, fmt.Sprint(text, " = ", exact.Lowest+i), chance, func() bool {
				result, _ := expr.Roll(source)
				return result.Total == exact.Lowest+i
			})
		}
	}
}
