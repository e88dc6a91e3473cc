package cli

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// readPick raises a skill that the character has, and learns one that it lacks.
func readPick(a *arguments) action.Action {
	pick := action.TakePick{Kind: name(a, "pick", []character.PickKind{character.AttackPick, character.PowerPick, character.SkillPick})}
	switch pick.Kind {
	case character.PowerPick:
		pick.Of = listedID(a, "power", a.rs.Powers)
	case character.SkillPick:
		pick.Of = listedID(a, "skill", slices.Concat(a.c.Skills, a.c.SkillsToPick(a.rs)))
		if kit.IndexOf(a.c.Skills, pick.Of) >= 0 {
			pick.Kind = character.RaisePick
		}
	default:
	}
	return pick
}

func listedID[T kit.Thing](a *arguments, kind string, rows []T) kit.ID {
	typed := a.text()
	if i := indexOfNear(rows, typed); i >= 0 {
		return rows[i].Key()
	}
	a.fail(fmt.Errorf("the lists have no %s %s", kind, words.Quote(typed)))
	return ""
}
