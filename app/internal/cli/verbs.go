package cli

import (
	"errors"
	"slices"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

// verb is one action of the do command. Its usage starts with its name.
type verb struct {
	usage string
	// action reads a verb that goes through a character's rules.
	action func(*arguments) action.Action
	// step reads a verb that a campaign takes too. For a character, an action comes first.
	step func(*arguments, session.Story) verbRun
}

// verbRun changes what is open, and gives any lines that the journal will not.
type verbRun func() ([]string, error)

var errNotForCampaign = errors.New("a campaign takes only move, face, cancel, roll, note, undo and redo")

// prepare reads the verb's arguments.
func (v verb) prepare(library store.Library, story session.Story, rest []string) (take verbRun, _ error) {
	args := &arguments{library: library, rest: rest, usage: v.usage}
	c, isCharacter := story.(*session.Character)
	if isCharacter {
		args.rs, args.c = c.Rules, c.Sheet.Character
	}
	switch {
	case isCharacter && v.action != nil:
		take = actionStep(args, c, v.action(args))
	case v.step != nil:
		take = v.step(args, story)
	default:
		return nil, errNotForCampaign
	}
	return take, args.finish()
}

func actionStep(a *arguments, c *session.Character, taken action.Action) verbRun {
	if _, edits := taken.(action.Edit); edits && len(a.c.Agenda) > 0 {
		// The rules allow any edit meanwhile, but the command line only those of set.
		a.fail(errors.New("settle the open question first"))
	}
	return func() ([]string, error) {
		for _, jpeg := range a.pictures {
			c.AddPortrait(jpeg)
		}
		return a.remarks, c.Do(taken)
	}
}

// act is a verb that reads its arguments into a rules action.
func act(usage string, read func(*arguments) action.Action) verb {
	return verb{usage: usage, action: read}
}

func plain(usage string, taken action.Action) verb {
	return act(usage, func(*arguments) action.Action { return taken })
}

func days(usage string, pace action.Pace) verb {
	return act(usage, func(a *arguments) action.Action { return action.PassDays{Days: a.number(), Pace: pace} })
}

var verbs = slices.Concat(playVerbs, rollVerbs, momentumVerbs, gearVerbs, animalVerbs, rowVerbs, gmVerbs, storyVerbs)

var playVerbs = []verb{
	act("damage N [cutting|impaling|death-magic|KIND]", func(a *arguments) action.Action {
		return action.Damage{Amount: a.number(), Wound: optionalName(a, "kind of damage", a.wounds())}
	}),
	act("roll-for damage|heal|repair|spend-spirit|recover-spirit EXPR", func(a *arguments) action.Action {
		return action.RollPoints{For: name(a, "change", action.PointsChanges()), Dice: a.expression(dice.Parse)}
	}),
	act("heal N", func(a *arguments) action.Action { return action.Heal{Amount: a.number()} }),
	act("repair N", func(a *arguments) action.Action { return action.Repair{Amount: a.number()} }),
	act("spend-spirit N", func(a *arguments) action.Action { return action.SpendSpirit{Amount: a.number()} }),
	act("recover-spirit N", func(a *arguments) action.Action { return action.RecoverSpirit{Amount: a.number()} }),
	plain("end-round", action.EndRound{}),
	plain("end-danger", action.EndDanger{}),
	plain("survive", action.Survive{}),
	act("spend [passed|failed]", func(a *arguments) action.Action { return told(action.Spend{}, a.lastVerdict()) }),
	plain("accept", action.Accept{}),
	act("choose ATTRIBUTE", func(a *arguments) action.Action {
		return action.Choose{Attribute: read(a, kit.ParseAttribute)}
	}),
	act("pass SAVE", func(a *arguments) action.Action {
		return action.PassSave{Save: name(a, "save", a.saves())}
	}),
	act("spend-pool POOL N", func(a *arguments) action.Action { return a.poolPoints(false) }),
	act("regain-pool POOL N", func(a *arguments) action.Action { return a.poolPoints(true) }),
	act("ability NAME", func(a *arguments) action.Action { return action.UseAbility{Name: a.text()} }),
	{usage: "face N", action: readFace, step: answerDie},
	{usage: "cancel", step: cancelDie},
	plain("passed", action.Tell{Verdict: roll.Passed}),
	plain("failed", action.Tell{Verdict: roll.Failed}),
	act("retake TRAIT [passed|failed]", func(a *arguments) action.Action {
		verdict := a.lastVerdict()
		return told(action.Retake{Trait: name(a, "trait", a.rs.TraitIDs())}, verdict)
	}),
	act("use TRAIT", func(a *arguments) action.Action { return action.UseTrait{Trait: name(a, "trait", a.rs.TraitIDs())} }),
	plain("maim", action.Maim{}),
	act("slay HD", func(a *arguments) action.Action { return action.Slay{HitDice: a.number()} }),
	plain("witness-death", action.WitnessDeath{}),
	days("days N", action.Ordinary),
	days("peace DAYS", action.Peace),
	days("bed-rest DAYS", action.BedRest),
	act("rest DAYS [peace|bed-rest]", func(a *arguments) action.Action {
		paces := map[string]action.Pace{"peace": action.Peace, "bed-rest": action.BedRest}
		return action.Rest{Days: a.number(), Pace: paces[optionalName(a, "way to rest", []string{"peace", "bed-rest"})]}
	}),
	plain("eyepatch", action.Eyepatch{}),
	act("cure MAIMING wish|regeneration|empowered-regeneration [ATTRIBUTE]", func(a *arguments) action.Action {
		return action.Cure{Injury: name(a, "maiming", a.rs.MaimingIDs()), By: name(a, "cure", ruleset.Spells()), From: a.optionalAttribute()}
	}),
	act("level-up [CLASS] [exercised]", func(a *arguments) action.Action {
		exercised := a.lastWord("exercised")
		return action.LevelUp{Class: optionalName(a, "class", a.rs.ClassIDs()), Exercised: exercised}
	}),
	act("pick attack|power|skill [NAME]", readPick),
	plain("level-down", action.LevelDown{}),
	act("correct KEY=VALUE...", readCorrection),
	plain("ensoul", action.Ensoul{}),
	act("set KEY=VALUE...", readEdits),
}
