package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Called is an attack as its player calls it out: "17 to hit, 9 damage". Both are taken on trust.
type Called struct {
	ToHit Total
	// Damage is nil if it is still to be rolled.
	Damage *int
}

func (c *Called) check() error {
	if c == nil {
		return nil
	}
	err := c.ToHit.Answers(character.Task{Needs: roll.D20, TakesTotal: true})
	if c.Damage != nil {
		err = cmp.Or(err, checkCount("damage", *c.Damage))
	}
	return err
}

// onto is the task of an attack, with what was called in place of its dice.
func (c *Called) onto(task character.Task) character.Task {
	if test := &task.Test; c.Damage != nil {
		test.Dealt, test.Kinds = *c.Damage, roll.KindsOf(test.Damage.PartsOf(*c.Damage))
		test.Dealing = fmt.Sprintf("Damage %d, as called", test.Dealt)
	}
	return task.WithTotal(c.ToHit.Sum, c.ToHit.Natural)
}

// Stake says what rides on the save that a character is asked for. It is empty if only the GM knows.
func Stake(c character.Character) string {
	if len(c.Agenda) < 2 || c.Agenda[1].Kind != character.TakeUse {
		return ""
	}
	using := c.Agenda[1].Using
	var damage, condition string
	if using.Dealt > 0 {
		damage = fmt.Sprintf("%d damage (%d on a save)", using.Dealt, using.Use.DamageAfterSave(using.Dealt))
	}
	if using.Use.Condition != nil {
		condition = shortName(using.Use.Condition.Name)
	}
	return "At stake: " + cmp.Or(words.Joined(" and ", damage, condition), "no harm") + "."
}

// CallOff lets a character off the save that waits, and off whatever rides on it.
func CallOff(rs *ruleset.Ruleset, c character.Character, source dice.Source) (Outcome, error) {
	if !c.Pending().IsCalledSave() {
		return Outcome{}, refuse(NotAsked, "no save is waiting for its die")
	}
	t := &turn{rs: rs, c: c.Clone()}
	t.log(journal.OtherKind, journal.Plain, t.take().Test.Name()+" called off")
	if t.c.Pending().Kind == character.TakeUse {
		t.take()
	}
	err := t.work(source)
	return Outcome{Character: t.c, Entries: t.entries}, badValue(err)
}
