package action

import (
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// lacksInnate reports a character who has just come to rules that give everyone an innate power.
func (t *turn) lacksInnate(was *ruleset.Ruleset) bool {
	return was.InnateDie() == 0 && t.rs.InnateDie() > 0 && t.hasPlaceForInnate()
}

func (t *turn) hasPlaceForInnate() bool {
	return kit.IndexOf(t.c.Powers, ruleset.InnateID) < 0 && checkRoom(character.PowerRow, len(t.c.Powers)+1) == nil
}

func (t *turn) foreseeInnate(was *ruleset.Ruleset) journal.Figure {
	if !t.lacksInnate(was) {
		return journal.Figure{}
	}
	return remark(fmt.Sprintf("Gains an innate power, for which a d%d is rolled", t.rs.InnateDie()))
}

func (t *turn) rollInnate() error {
	face, err := t.dice.Roll(t.rs.InnateDie())
	// The player may have written in one of their own while the die was awaited.
	if err != nil || !t.hasPlaceForInnate() {
		return err
	}
	power := t.rs.InnatePower(ruleset.InnateName, face)
	t.c.Powers = kit.Put(t.c.Powers, power)
	t.log(journal.PowerKind, journal.Plain, "Gained an innate power",
		journal.Face(t.dice.Rolled()[0]), remark(power.DescribeUses()), remark(power.Text+" Edit it to give it a name"))
	return nil
}
