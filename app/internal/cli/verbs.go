package cli

import (
	"errors"
	"slices"

	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
)

// verb is one action of the do command. Its usage starts with its name.
type verb struct {
	usage string
	read  func(*arguments) step
	// action is nil for a verb that does not go through the rules.
	action func(*arguments) action.Action
}

// step changes a document and says what happened.
type step func(*store.Document, dice.Source) ([]string, error)

// act is a verb that reads its arguments into a rules action.
func act(usage string, read func(*arguments) action.Action) verb {
	return verb{usage: usage, action: read, read: func(a *arguments) step {
		taken := read(a)
		if _, edits := taken.(action.Edit); edits && len(a.c.Agenda) > 0 {
			// The rules allow any edit meanwhile, but the command line only those of set.
			a.fail(errors.New("settle the open question first"))
		}
		return func(doc *store.Document, source dice.Source) ([]string, error) {
			for _, jpeg := range a.pictures {
				doc.AddPortrait(jpeg)
			}
			doc.Expect(taken)
			entries, err := doc.Record.Do(doc.Rules, taken, source, store.Stamp())
			return describeEntries(entries), err
		}
	}}
}

func plain(usage string, taken action.Action) verb {
	return act(usage, func(*arguments) action.Action { return taken })
}

func days(usage string, pace action.Pace) verb {
	return act(usage, func(a *arguments) action.Action { return action.PassDays{Days: a.number(), Pace: pace} })
}

func history(usage, done string, move func(*record.Record) (string, error)) verb {
	return verb{usage: usage, read: func(*arguments) step {
		return func(doc *store.Document, _ dice.Source) ([]string, error) {
			label, err := move(&doc.Record)
			return []string{done + ": " + label + "."}, err
		}
	}}
}

func readNote(a *arguments) step {
	text := a.text()
	return func(doc *store.Document, _ dice.Source) ([]string, error) {
		return []string{"Noted."}, doc.Record.AddNote(text, store.Stamp())
	}
}

var verbs = slices.Concat(playVerbs, rollVerbs, momentumVerbs, gearVerbs, gmVerbs, recordVerbs)

var playVerbs = []verb{
	act("damage N [cutting|impaling|death-magic]", func(a *arguments) action.Action {
		return action.Damage{Amount: a.number(), Wound: optionalName(a, "kind of damage", action.Wounds())}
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
		return action.Choose{Attribute: read(a, ruleset.ParseAttribute)}
	}),
	act("pass dodge|health", func(a *arguments) action.Action {
		return action.PassSave{Save: name(a, "save", character.Saves())}
	}),
	act("ability NAME", func(a *arguments) action.Action { return action.UseAbility{Name: a.text()} }),
	act("face N", func(a *arguments) action.Action { return action.Face{Face: read(a, dice.ParseFace)} }),
	plain("passed", action.Tell{Verdict: character.Passed}),
	plain("failed", action.Tell{Verdict: character.Failed}),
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
	plain("ensoul", action.Ensoul{}),
}

var recordVerbs = []verb{
	act("set KEY=VALUE...", readEdits),
	{usage: "note TEXT", read: readNote},
	history("undo", "Undone", (*record.Record).UndoStep),
	history("redo", "Redone", (*record.Record).RedoStep),
}
