package action

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// refit holds the current points to maximums that may just have dropped.
func (t *turn) refit() []journal.Figure {
	s := t.sheet()
	changes := []journal.Figure{t.cutExcess(), t.setSpirit(t.c.SpiritPoints - s.Spirit.Excess())}
	if t.needReserve() == nil {
		changes = append(changes, t.setValor(min(t.c.Valor.Points, s.MaxValor.Total())))
	}
	return changes
}

// GrantTrait is the GM giving a bane or a boon. What a trait does only at
// creation, a starting debt or a raised score, does not happen, and nothing is backdated.
type GrantTrait struct {
	aside
	Trait  ruleset.TraitID
	Option ruleset.OptionID
}

func (a GrantTrait) check(t *turn) error {
	trait := t.rs.Trait(a.Trait)
	if t.c.TraitIndex(a.Trait) >= 0 {
		return refuse(DoesNotApply, "this character already has %s", trait.Name)
	}
	return cmp.Or(checkOneOf("bane or boon", a.Trait, t.rs.TraitIDs()...), checkOneOf("way to take it called", a.Option, append(trait.OptionIDs(), "")...))
}

func (a GrantTrait) apply(t *turn) {
	scores := maps.Clone(t.c.Attributes)
	trait, unraised := t.c.Grant(t.rs.Trait(a.Trait), a.Option), ""
	t.c.Traits[len(t.c.Traits)-1].After = len(t.c.Levels)
	if !maps.Equal(scores, t.c.Attributes) {
		t.c.Attributes, unraised = scores, "That applies only at creation, but the GM can edit the score"
	}
	t.log(journal.EditKind, journal.Plain, "The GM granted "+trait.Name, remark(trait.Text), remark(unraised))
	t.addToLog(t.refit()...)
}

// RemoveTrait is the GM taking a bane or a boon away.
type RemoveTrait struct {
	aside
	Trait ruleset.TraitID
}

func (a RemoveTrait) check(t *turn) error { return t.needTrait(a.Trait) }

func (a RemoveTrait) apply(t *turn) {
	index := t.c.TraitIndex(a.Trait)
	t.c.Traits = nilIfEmpty(slices.Delete(t.c.Traits, index, index+1))
	t.log(journal.EditKind, journal.Plain, "The GM removed "+t.rs.Trait(a.Trait).Name, t.refit()...)
}

// Inflict is the GM giving an injury without a roll on the table.
type Inflict struct {
	play
	Injury ruleset.MaimingID
}

func (a Inflict) check(t *turn) error {
	switch row := t.rs.Maiming(a.Injury); {
	case !row.Injures():
		return refuse(BadValue, "%s is no injury", cmp.Or(row.Name, words.Quote(string(a.Injury))))
	case t.rs.Rerolls(row, t.c.Suffered(row.ID), false):
		return refuse(DoesNotApply, "this character cannot suffer %s again", row.Name)
	}
	return nil
}

func (a Inflict) apply(t *turn) {
	t.next(character.Task{Kind: character.RollInjury, Maiming: a.Injury})
}

// RemoveInjury is the GM taking one injury away, with no cure needed.
type RemoveInjury struct {
	aside
	Injury ruleset.MaimingID
	// From is as in Cure.
	From kit.Stat
}

func (a RemoveInjury) find(t *turn) int { return Cure{Injury: a.Injury, From: a.From}.find(t) }

func (a RemoveInjury) check(t *turn) error {
	if a.find(t) < 0 {
		return refuse(DoesNotApply, "this character has no such injury")
	}
	return nil
}

func (a RemoveInjury) apply(t *turn) {
	index := a.find(t)
	t.c.Injuries = nilIfEmpty(slices.Delete(t.c.Injuries, index, index+1))
	t.c.Eyepatch = t.c.Eyepatch && t.lostAnEye()
	t.log(journal.InjuryKind, journal.Plain, "The GM removed "+t.rs.Maiming(a.Injury).Name, t.refit()...)
}

// Adjust is the GM changing a number, with a label that shows among its parts.
type Adjust struct {
	aside
	character.Adjustment
}

func (a Adjust) check(t *turn) error {
	if len(t.c.Adjustments) >= character.MaxAdjustments {
		return refuse(BadValue, "a character has at most %d adjustments", character.MaxAdjustments)
	}
	lacking := map[kit.Stat]error{kit.MaxSpiritPoints: t.needSoul(), kit.MaxValor: t.needReserve()}
	return cmp.Or(badValue(a.CheckIn(t.rs)), lacking[a.On])
}

func (a Adjust) apply(t *turn) {
	a.Label = strings.TrimSpace(a.Label)
	t.c.Adjustments = append(t.c.Adjustments, a.Adjustment)
	t.log(journal.EditKind, journal.Plain, t.rs.StatName(a.On)+" "+words.Signed(a.Amount), remark(words.OneLine(a.Label)))
	t.addToLog(t.refit()...)
}

// Unadjust takes away the adjustment at an index.
type Unadjust struct {
	aside
	Index int
}

func (a Unadjust) check(t *turn) error {
	if a.Index < 0 || a.Index >= len(t.c.Adjustments) {
		return refuse(DoesNotApply, "this character has no such adjustment")
	}
	return nil
}

func (a Unadjust) apply(t *turn) {
	gone := t.c.Adjustments[a.Index]
	t.c.Adjustments = nilIfEmpty(slices.Delete(t.c.Adjustments, a.Index, a.Index+1))
	t.log(journal.EditKind, journal.Plain, "Removed an adjustment",
		remark(words.OneLine(gone.Label)+": "+gone.On.Name()+" "+words.Signed(gone.Amount)))
	t.addToLog(t.refit()...)
}

// Revive is the GM bringing back the dead, with 1 point.
type Revive struct{ aside }

func (Revive) check(t *turn) error {
	if !t.c.Dead {
		return refuse(DoesNotApply, "this character is not dead")
	}
	return nil
}

func (Revive) apply(t *turn) {
	t.c.Dead, t.c.RoundDamage = false, 0
	if t.c.HasHealth() {
		t.log(journal.PointsKind, journal.Valor, "Brought back by the GM", t.setHealth(1))
		return
	}
	t.log(journal.PointsKind, journal.Valor, "Brought back by the GM", t.setBody(1))
}
