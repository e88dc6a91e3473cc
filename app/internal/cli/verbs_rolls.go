package cli

import (
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

const rollOptions = " [target=N] [modifier=N] [tick=TRAIT,...]"

var verdicts = []roll.Verdict{roll.Passed, roll.Failed}

var rollVerbs = []verb{
	{usage: "roll EXPR", action: func(a *arguments) action.Action { return action.Roll{Expression: a.expression(dice.ParseRepeated)} }, step: rollDice},
	act("save SAVE [passed|failed]"+rollOptions, func(a *arguments) action.Action {
		target, circumstances := a.circumstances()
		return action.Save{
			Save: name(a, "save", a.saves()), Verdict: optionalName(a, "outcome", verdicts),
			Target: target, Circumstances: circumstances,
		}
	}),
	act("check ATTRIBUTE|sight|NUMBER"+rollOptions, func(a *arguments) action.Action {
		target, circumstances := a.circumstances()
		return action.MakeCheck{On: a.stat("check on", a.sheet().Checkable()), Target: target, Circumstances: circumstances}
	}),
	act("attack WEAPON"+rollOptions, func(a *arguments) action.Action {
		target, circumstances := a.circumstances()
		return action.Attack{Weapon: a.held(character.WeaponRow), ArmorClass: target, Circumstances: circumstances}
	}),
	act("attacked FOE damage=EXPR [bonus=N]", func(a *arguments) action.Action {
		var attacked action.Attacked
		var bonus int
		option(a, "damage", &attacked.Roll.Damage, dice.Parse)
		option(a, "bonus", &bonus, words.ParseNumber)
		attacked.Roll.Title, attacked.Roll.Modifiers = a.text(), tally.Parts(nil).Plus("attack bonus", bonus)
		return attacked
	}),
}

// saves are the rule set's, and the three names that always mean one of them.
func (a *arguments) saves() []roll.Save {
	saves := roll.SavesOf(a.rs)
	for _, usual := range roll.Saves() {
		if !slices.Contains(saves, usual) {
			saves = append(saves, usual)
		}
	}
	return saves
}

// lastVerdict takes "passed" or "failed" from the end, if it is there.
func (a *arguments) lastVerdict() roll.Verdict {
	for _, verdict := range verdicts {
		if a.lastWord(string(verdict)) {
			return verdict
		}
	}
	return ""
}

func told(again action.Action, verdict roll.Verdict) action.Action {
	if verdict == "" {
		return again
	}
	return action.Told{Again: again, Verdict: verdict}
}

func (a *arguments) circumstances() (target int, c action.Circumstances) {
	option(a, "target", &target, parseCount)
	option(a, "modifier", &c.Modifier, words.ParseNumber)
	option(a, "tick", &c.Ticks, func(text string) (ticks []ruleset.TraitID, _ error) {
		for typed := range strings.SplitSeq(text, ",") {
			id, err := words.Match("trait", typed, append(a.rs.TraitIDs(), a.sheet().Ticks()...))
			if err != nil {
				return nil, err
			}
			ticks = append(ticks, id)
		}
		return ticks, nil
	})
	return target, c
}
