package record_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

func anyRules(t *testing.T, random actiontest.Random) *ruleset.Ruleset {
	t.Helper()
	var switches strings.Builder
	for _, name := range []string{"correct_misprints", "roll_first_level", "roll_second_class",
		"former_race_empathy", "ambidextrous_bonus", "bonus_lost_with_hand", "reroll_nested_tens"} {
		fmt.Fprintln(&switches, name, "=", random.IntN(2) == 0)
	}
	rs, err := rulesfile.OverSet(pregen.Rules(t, switches.String()), rulesfile.Sets()[random.IntN(len(rulesfile.Sets()))])
	must(t, err)
	return rs
}

func TestRandomCareersTakeEveryActionAndKeepEveryInvariant(t *testing.T) {
	const careers = 60
	seen, played, kinds := actiontest.Seen{}, 0, make(map[string]bool)
	for seed := range uint64(careers) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := actiontest.Seeded(seed)
			rs := anyRules(t, random)
			c, entries, err := creation.Finish(rs, random.Draft(t, rs, character.ValorSystems()[seed%5%3]))
			must(t, err)
			r := record.Begin(c, entries, stamp.At)
			for range 300 {
				a := random.Action(rs, sheet.Derive(rs, r.State))
				if !takeStep(t, rs, &r, a, random.Dice()) {
					continue
				}
				seen.Add(a)
				kinds[fmt.Sprint(r.State.Valor.System, r.State.IsConstruct())] = true
				checkState(t, rs, r.State)
				// Older steps were validated in their turn.
				r.Undo = r.Undo[len(r.Undo)-1:]
				must(t, r.Validate(rs))
			}
			played++
		})
	}
	if played == careers {
		equal(t, "actions never taken", strings.Join(seen.Missing(t, os.DirFS("../action")), ", "), "")
		equal(t, "kinds of Valor, each for a Construct and for others", len(kinds), 6)
	}
}

func takeStep(t *testing.T, rs *ruleset.Ruleset, r *record.Record, a action.Action, source dice.Source) (taken bool) {
	t.Helper()
	what, before, saved := fmt.Sprintf("%#v", a), *r, encode(t, r.State)
	checked := action.Check(rs, sheet.Derive(rs, r.State), a)
	applied := actiontest.Do(r, rs, a, source, stamp)
	equal(t, "Check and Apply of "+what, checked, applied)
	equal(t, "the input of "+what, encode(t, before.State), saved)
	if applied != nil {
		return false
	}
	if len(r.Journal) == len(before.Journal) && len(r.State.Agenda) == 0 {
		t.Fatalf("%s wrote nothing in the journal", what)
	}
	for _, entry := range r.Journal[len(before.Journal):] {
		if entry.Title == "" && entry.Tone != journal.Note || strings.HasPrefix(entry.Detail, ".") {
			t.Fatalf("%s wrote the broken line %q, %q", what, entry.Title, entry.Detail)
		}
	}
	for _, c := range []struct {
		step func() (string, error)
		want record.Record
	}{{r.UndoStep, before}, {r.RedoStep, *r}} {
		cross(t, c.step)
		equal(t, "state across "+what, r.State, c.want.State)
		equal(t, "journal across "+what, r.Journal, c.want.Journal)
	}
	return true
}

func checkState(t *testing.T, rs *ruleset.Ruleset, c character.Character) {
	t.Helper()
	var reopened character.Character
	must(t, json.Unmarshal([]byte(encode(t, c)), &reopened))
	equal(t, "reopened", reopened, c)

	s, m := sheet.Derive(rs, c), c.Momentum
	question := action.Ask(rs, s)
	answerable := question.Kind == action.AskRoll || slices.ContainsFunc(question.Answers, func(answer action.Answer) bool {
		return action.Check(rs, s, answer.Action) == nil
	})
	adjusted := func(on kit.Stat) (sum int) {
		for _, adjustment := range c.Adjustments {
			if adjustment.On == on {
				sum += adjustment.Amount
			}
		}
		held := []kit.Effect(nil)
		for _, item := range c.Items {
			if item.Place == kit.Worn && item.Quantity > 0 {
				held = append(held, item.Effects...)
			}
		}
		for _, condition := range c.Conditions {
			held = append(held, condition.Effects...)
		}
		for _, effect := range held {
			if effect.On == on {
				sum += effect.Add
			}
		}
		return sum
	}
	armorClass := 10 + c.Armor + adjusted(kit.ArmorClass)
	for _, table := range rs.ScoreTables {
		for _, effect := range table.Effects(s.Score(table.Attribute)) {
			if effect.On == kit.ArmorClass {
				armorClass += effect.Add
			}
		}
	}
	if c.TraitIndex("tough-skin") >= 0 {
		armorClass += 2
	}
	spirit := c.Levels[0].Faith + adjusted(kit.MaxSpiritPoints)
	for _, level := range c.Levels {
		spirit += level.SpiritPoints
	}
	for rule, holds := range map[string]bool{
		"Valor is in bounds":                0 <= c.Valor.Points && (c.HasMomentum() || c.Valor.Points <= s.MaxValor.Total()),
		"Reserve follows the level":         s.MaxValor.Total() <= max(0, c.Level()+1+adjusted(kit.MaxValor)),
		"Vitality is in bounds":             !c.HasHealth() || (0 <= c.HitPoints && c.HitPoints <= s.Body.Max.Total()),
		"Health is in bounds":               0 <= m.Health.Now && m.Health.Now <= m.Health.Most,
		"death saves are only at 0 Health":  m.DeathSaves == character.DeathSaves{} || (c.HasHealth() && m.Health.Now == 0),
		"three failures kill, and no less":  !c.HasHealth() || c.Dead == (m.DeathSaves.Failures == 3),
		"recovery is for those who are up":  !m.Recovered || (c.HasMomentum() && s.Status == sheet.OK),
		"only Momentum has its advantages":  c.HasMomentum() || (!m.Advantage && !m.Guard && m.Scene == ""),
		"resistance is never under empathy": s.Resistance.Total() >= s.Empathy.Total(),
		"armor class adds up":               s.ArmorClass.Total() == armorClass,
		"spirit points add up":              !c.HasSoul() || s.Spirit.Max.Total() == max(0, spirit),
		"the maximum is at least 1":         s.Body.Max.Total() >= 1,
		"excess needs a danger":             s.Body.Excess() == 0 || c.InDanger,
		"a killing blow kills or waits":     c.HitPoints > s.LethalAt() || c.Dead || len(c.Agenda) > 0,
		"what waits can be answered":        answerable == (len(c.Agenda) > 0),
		"two eyes and one of each hand":     c.Suffered("lost-an-eye") <= 2 && c.Suffered("lose-left-hand") <= 1 && c.Suffered("lose-right-hand") <= 1,
	} {
		if !holds {
			t.Fatalf("%q fails for %s", rule, encode(t, c))
		}
	}
}
