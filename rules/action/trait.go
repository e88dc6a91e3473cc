package action

import (
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// UseTrait spends a once-a-day trait, or rolls for one that can fail.
type UseTrait struct {
	play
	Trait ruleset.TraitID
}

func (a UseTrait) check(t *turn) error {
	if err := t.needUnspent(a.Trait); err != nil {
		return err
	}
	if trait := t.sheet().Traits[t.c.TraitIndex(a.Trait)]; !trait.Usable() {
		return refuse(DoesNotApply, "%s is always in effect, and has no use to spend", trait.Name)
	}
	if !t.rs.Trait(a.Trait).Daily {
		// Its die is rolled for the use of a power.
		return t.needStanding()
	}
	return nil
}

func (a UseTrait) apply(t *turn) {
	if t.rs.Trait(a.Trait).Daily {
		t.spendTrait(a.Trait)
		return
	}
	t.next(character.Task{Kind: character.RollTrait, Trait: a.Trait})
}

func (t *turn) needTrait(id ruleset.TraitID) error {
	switch {
	case t.rs.Trait(id).ID == "":
		return refuse(BadValue, "there is no bane or boon %s", words.Quote(string(id)))
	case t.c.TraitIndex(id) < 0:
		return refuse(DoesNotApply, "this character does not have %s", t.rs.Trait(id).Name)
	}
	return nil
}

func (t *turn) needUnspent(id ruleset.TraitID) error {
	if err := t.needTrait(id); err != nil || !t.c.Traits[t.c.TraitIndex(id)].Used {
		return err
	}
	return refuse(CannotAfford, "%s has been used today", t.rs.Trait(id).Name)
}

func (t *turn) spendTrait(id ruleset.TraitID) {
	t.c.Traits[t.c.TraitIndex(id)].Used = true
	t.log(journal.PowerKind, journal.Plain, "Used "+t.rs.Trait(id).Name, remark("It comes back tomorrow"))
}

func (t *turn) renewTraits() {
	for i := range t.c.Traits {
		t.c.Traits[i].Used = false
	}
}

func (t *turn) rollTrait(task character.Task) error {
	face, dropped, err := t.rollDie(kit.Percentile)
	if err != nil {
		return err
	}
	trait := t.rs.Trait(task.Trait)
	faces := words.Number(face)
	if dropped > 0 {
		// House rules can put the failures at the high end.
		if trait.FailsOn.Has(face) && !trait.FailsOn.Has(dropped) {
			face, dropped = dropped, face
		}
		faces = fmt.Sprintf("%d, (%d)", face, dropped)
	}
	t.remember(task, trait.FailsOn.Has(face))
	rolled := journal.Figure{Text: fmt.Sprintf("d100 [%s], failing on %s", faces, trait.FailsOn), Die: dice.Die{Sides: kit.Percentile, Face: face}}
	if trait.FailsOn.Has(face) {
		t.log(journal.PowerKind, journal.Harm, trait.Name+": the power fails", rolled)
	} else {
		t.log(journal.PowerKind, journal.Plain, trait.Name+": the power works", rolled)
		t.followPassed(task)
	}
	return nil
}
