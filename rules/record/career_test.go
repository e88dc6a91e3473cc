package record_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func anyRules(t *testing.T, random *rand.Rand) *ruleset.Ruleset {
	t.Helper()
	var switches strings.Builder
	for _, name := range []string{"correct_misprints", "roll_first_level", "roll_second_class",
		"former_race_empathy", "ambidextrous_bonus", "bonus_lost_with_hand", "reroll_nested_tens"} {
		fmt.Fprintln(&switches, name, "=", pick(random, true, false))
	}
	return pregen.Rules(t, switches.String())
}

func anyStart(t *testing.T, rs *ruleset.Ruleset, random *rand.Rand) record.Record {
	t.Helper()
	d := creation.New()
	d.Level, d.Valor = pick(random, 1, 1, 2, 5, 49), pick(random, character.Reserve, character.Reserve, character.Reserve, character.NoValor)
	for range random.IntN(12) {
		d.ToggleTrait(rs, pick(random, rs.TraitIDs()...))
	}
	must(t, d.RollRest(rs, nil, dice.Seeded(random.Uint64())))
	c, entries, err := creation.Finish(rs, d)
	must(t, err)
	return record.Begin(c, entries, stamp.At)
}

// anyAction mostly answers an open question, and otherwise may be allowed or not.
func anyAction(rs *ruleset.Ruleset, s sheet.Sheet, random *rand.Rand) action.Action {
	n, save, attribute := random.IntN(14)-1, pick(random, character.Saves()...), pick(random, ruleset.Attributes()...)
	question, trait := action.Ask(rs, s), pick(random, rs.TraitIDs()...)
	if len(s.Traits) > 0 {
		trait = pick(random, s.Traits...).ID
	}
	switch likely := random.IntN(4) > 0; {
	case likely && question.Kind == action.AskRoll && n > 0:
		return action.Face{Face: 1 + random.IntN(question.Die.Sides)}
	case likely && len(question.Answers) > 0:
		return pick(random, question.Answers...).Action
	case likely && s.Character.Dead:
		return action.Revive{}
	}
	return pick[action.Action](random,
		action.Damage{Amount: n}, action.Damage{Amount: 3 * n, Wound: pick(random, action.Wounds()...)},
		action.Damage{Amount: 999}, action.Heal{Amount: n}, action.Repair{Amount: n}, action.EndRound{}, action.EndDanger{},
		action.Survive{}, action.Survive{}, action.Save{Save: save}, action.PassSave{Save: save}, action.Spend{},
		action.Accept{}, action.Retake{Trait: trait}, action.UseTrait{Trait: trait}, action.UseAbility{Name: "Leap"},
		action.Slay{HitDice: n}, action.WitnessDeath{}, action.Maim{}, action.Maim{}, action.Choose{Attribute: attribute},
		action.Cure{Injury: pick(random, rs.MaimingIDs()...), By: pick(random, ruleset.Spells()...)}, action.Eyepatch{},
		action.PassDays{Days: n, Pace: pick(random, action.Ordinary, action.Peace, action.BedRest)},
		action.LevelUp{}, action.LevelUp{Class: pick[ruleset.ClassID](random, "thief", "ranger")},
		action.SpendSpirit{Amount: n}, action.RecoverSpirit{Amount: n}, action.Ensoul{}, action.Face{Face: n},
		action.Roll{Expression: rs.Methods[0].Dice}, action.SetAttribute{Attribute: attribute, Score: 2*n + 1},
		action.SetSaveTarget{Save: save, Target: n}, action.SetSpirit{Points: n}, action.SetValor{Points: n / 3},
		action.SetHitPoints{Points: 3*n - 20}, action.Edits{action.SetHitPoints{Points: -n}, action.SetValor{}},
	)
}

func TestRandomCareersKeepEveryInvariant(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			rs := anyRules(t, random)
			r := anyStart(t, rs, random)
			for range 150 {
				a := anyAction(rs, sheet.Derive(rs, r.State), random)
				takeStep(t, rs, &r, a, pick[dice.Source](random, dice.Seeded(random.Uint64()), dice.ByHand{}))
				checkState(t, rs, r.State)
				// Older steps were validated in their turn.
				r.Undo = r.Undo[max(0, len(r.Undo)-1):]
				must(t, r.Validate(rs))
			}
		})
	}
}

func takeStep(t *testing.T, rs *ruleset.Ruleset, r *record.Record, a action.Action, source dice.Source) {
	t.Helper()
	what, before, saved := fmt.Sprintf("%#v", a), *r, encode(t, r.State)
	checked := action.Check(rs, sheet.Derive(rs, r.State), a)
	_, applied := r.Do(rs, a, source, stamp)
	equal(t, "Check and Apply of "+what, checked, applied)
	equal(t, "the input of "+what, encode(t, before.State), saved)
	if applied != nil {
		return
	}
	for _, c := range []struct {
		step func() (string, error)
		want record.Record
	}{{r.UndoStep, before}, {r.RedoStep, *r}} {
		cross(t, c.step)
		equal(t, "state across "+what, r.State, c.want.State)
		equal(t, "journal across "+what, r.Journal, c.want.Journal)
	}
}

func checkState(t *testing.T, rs *ruleset.Ruleset, c character.Character) {
	t.Helper()
	var reopened character.Character
	must(t, json.Unmarshal([]byte(encode(t, c)), &reopened))
	equal(t, "reopened", reopened, c)

	s := sheet.Derive(rs, c)
	question := action.Ask(rs, s)
	answerable := question.Kind == action.AskRoll || slices.ContainsFunc(question.Answers, func(answer action.Answer) bool {
		return action.Check(rs, s, answer.Action) == nil
	})
	for rule, holds := range map[string]bool{
		"Valor is in bounds":                0 <= c.Valor.Points && c.Valor.Points <= s.MaxValor.Total() && s.MaxValor.Total() <= c.Level()+1,
		"resistance is never under empathy": s.Resistance.Total() >= s.Empathy.Total(),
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
