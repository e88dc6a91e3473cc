package action

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Maim rolls on the Maiming table by itself, with no Valor spent.
type Maim struct{ play }

func (Maim) check(*turn) error { return nil }

func (Maim) apply(t *turn) { t.startMaiming(false) }

func (t *turn) startMaiming(valorPaid bool) {
	t.c.LastMaiming, t.c.LastRoll = nil, character.LastRoll{}
	t.next(character.Task{Kind: character.RollMaiming, Refund: valorPaid})
}

// rollMaiming rolls one die of the table, so that each sees the injuries before it.
func (t *turn) rollMaiming(task character.Task) error {
	face, err := t.dice.Roll(len(t.rs.Maimings))
	if err != nil {
		return err
	}
	row, rolled := t.rs.Maimings[face-1], journal.Face(t.dice.Rolled()[0])
	throw := character.Throw{Face: face, Rerolled: t.rs.Rerolls(row, t.c.Suffered(row.ID), task.Nested)}
	title, beat := "Maiming: "+row.Name, journal.Beat{Part: journal.Maiming, Headline: row.Name, Opens: calledFor(t.c, task)}
	switch {
	case throw.Rerolled:
		t.log(journal.InjuryKind, journal.Plain, "Maiming rerolled", rolled, remark(row.Name+" cannot come up again"))
		task.Dice, beat.Part, beat.Headline = nil, journal.Rerolled, "Rolled again"
		t.next(task)
	case row.MoreRolls > 0:
		var refund journal.Figure
		if task.Refund {
			refund = t.regain()
		}
		t.log(journal.InjuryKind, journal.Valor, title, rolled, remark(words.Count(row.MoreRolls, "more roll")), refund, t.breakPeace())
		t.next(slices.Repeat([]character.Task{{Kind: character.RollMaiming, Nested: true}}, row.MoreRolls)...)
	case row.Injures():
		if err := t.injure(row, rolled); err != nil {
			return err
		}
		throw.Drain = append(throw.Drain, t.dice.Rolled()[1:]...)
	default:
		t.log(journal.InjuryKind, journal.Plain, title, rolled, remark(words.Capital(row.Brief)), t.breakPeace())
	}
	t.lastEntry().Beat = beat
	t.c.LastMaiming = append(t.c.LastMaiming, throw)
	return nil
}

// placeAmongMaimings says which of the rolls that a row called for is awaited.
func (t *turn) placeAmongMaimings() string {
	place := len(slices.DeleteFunc(slices.Clone(t.c.LastMaiming), func(throw character.Throw) bool { return throw.Rerolled }))
	left := len(slices.DeleteFunc(slices.Clone(t.c.Agenda), func(task character.Task) bool { return !task.Nested }))
	if all := place + left - 1; all != 2 {
		return fmt.Sprintf(": roll %d of %d", place, all)
	}
	return ": the " + map[int]string{1: "first", 2: "second"}[place] + " of two rolls"
}

func (t *turn) injure(row ruleset.Maiming, rolled journal.Figure) error {
	injury := character.Injury{ID: row.ID}
	if !row.Drain.IsZero() {
		drain, err := row.Drain.Roll(t.dice)
		if err != nil {
			return err
		}
		rolled.Text = rolled.String() + ", " + drain.String()
		injury.From = kit.MaxHitPoints
		injury.Amount = max(0, min(drain.Total, t.wholeMaximum()-1))
	}
	t.c.Injuries = append(t.c.Injuries, injury)
	index := len(t.c.Injuries) - 1
	shown, s := t.injuryAt(index), t.sheet()
	if len(row.Choose) > 0 {
		// Choices go last, so that they are asked after all the dice.
		choice := character.Task{Kind: character.Choice, Injury: index}
		if rolled.Die.Face == 0 {
			choice.Maiming = row.ID
		}
		t.c.Agenda = append(t.c.Agenda, choice)
		shown.Text = row.Brief
	}
	var valor journal.Figure
	if t.needReserve() == nil {
		valor = t.setValor(min(t.c.Valor.Points, s.MaxValor.Total()))
	}
	t.log(journal.InjuryKind, journal.Harm, "Maiming: "+shown.Name, rolled, remark(shown.Text), t.cutExcess(), valor, t.breakPeace())
	return nil
}

// injuryAt finds the line of the sheet that shows one of the character's injuries.
func (t *turn) injuryAt(index int) (shown sheet.Injury) {
	for _, injury := range t.sheet().Injuries {
		if injury.ID == t.c.Injuries[index].ID && injury.Index <= index {
			shown = injury
		}
	}
	return shown
}

// Choose answers which attribute a maiming costs.
type Choose struct {
	always
	Attribute kit.Attribute
}

func (a Choose) check(t *turn) error {
	if t.c.Pending().Kind != character.Choice {
		return refuse(NotAsked, "no maiming is waiting for a choice")
	}
	if row := t.choosing(); !slices.Contains(row.Choose, a.Attribute) {
		return refuse(BadValue, "%s costs a point of %s", row.Name, attributeNames(row.Choose))
	}
	return nil
}

func (a Choose) apply(t *turn) {
	name, score := t.choosing().Name, t.sheet().Score(a.Attribute)
	injury := &t.c.Injuries[t.take().Injury]
	injury.From, injury.Amount = a.Attribute, min(1, score-kit.MinScore)
	t.log(journal.InjuryKind, journal.Harm, fmt.Sprintf("%s cost %s", name, a.Attribute.Name()),
		cmp.Or(change(a.Attribute.Name(), &score, score-injury.Amount), remark("It cannot go below 1")))
}

func (t *turn) choosing() ruleset.Maiming {
	return t.rs.Maiming(t.c.Injuries[t.c.Pending().Injury].ID)
}

func attributeNames(attributes []kit.Attribute) string {
	var names []string
	for _, attribute := range attributes {
		names = append(names, attribute.Name())
	}
	return words.List(names, "or")
}
