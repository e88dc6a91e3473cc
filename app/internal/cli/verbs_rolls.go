package cli

import (
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

const rollOptions = " [target=N] [modifier=EXPR] [edge=advantage|disadvantage] [tick=TRAIT,...]"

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
	act("attack WEAPON"+rollOptions+" [extra=EXPR]", func(a *arguments) action.Action {
		target, circumstances := a.circumstances()
		option(a, "extra", &circumstances.Extra, dice.Parse)
		return action.Attack{Weapon: a.held(character.WeaponRow), ArmorClass: target, Circumstances: circumstances}
	}),
	act("on-hit WEAPON [USE]", func(a *arguments) action.Action {
		weapon, _ := kit.Find(a.sheet().AllAttacks(), a.heldAs(character.WeaponRow, a.leadingName()))
		a.use(&weapon.Use)
		return action.SetRow{Replaces: weapon.Key(), Row: weapon}
	}),
	act("total N [natural=1|20]", func(a *arguments) action.Action {
		var total action.Total
		option(a, "natural", &total.Natural, words.ParseNumber)
		total.Sum = a.number()
		return total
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
	option(a, "modifier", &c.Bonus, func(typed string) (bonus dice.Expr, err error) {
		c.Modifier, bonus, err = action.ParseBonus(typed)
		return bonus, err
	})
	option(a, "edge", &c.Edge, matching("edge", kit.Edges()))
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

const onOption = " [on=other|ANIMAL]"

// targets are none for a use on its user.
func (a *arguments) targets() (targets character.Targets) {
	option(a, "on", &targets, func(typed string) (character.Targets, error) {
		const other = "other"
		name, err := words.Match("target", typed, append([]string{other}, kit.Labels(a.c.Animals)...))
		if err != nil || name == other {
			return character.Another(), err
		}
		return character.Targets{Animal: a.c.Animals[kit.Index(a.c.Animals, name)].Key(), Whom: name}, nil
	})
	return targets
}

// wounds are the kinds that matter to the character, and the common ones. Any other is likelier a slip.
func (a *arguments) wounds() []action.Wound {
	all := append(action.WoundsOf(a.sheet()), "fire", "cold", "lightning", "acid", "poison")
	slices.Sort(all)
	return slices.Compact(all)
}
