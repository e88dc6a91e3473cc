package campaign

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// checkTargets refuses an item or a power that is aimed at someone who is not there, or at anyone twice.
func (t *table) checkTargets(targets character.Targets) error {
	for i, member := range targets.Members {
		id := MemberID(member)
		if err := t.needMember(id); err != nil {
			return err
		}
		if !slices.Contains(t.present(), id) {
			return fmt.Errorf("%s is dead or away", t.name(id))
		}
		if slices.Index(targets.Members, member) != i {
			return fmt.Errorf("%s is picked twice", t.name(id))
		}
	}
	for i, foe := range targets.Foes {
		if err := t.needFoe(FoeID(foe)); err != nil {
			return err
		}
		if slices.Index(targets.Foes, foe) != i {
			return fmt.Errorf("%s is picked twice", t.fighterName(Fighter{Foe: FoeID(foe)}))
		}
	}
	return nil
}

// deliver brings uses to their targets. Any that left while the dice were waiting is passed over.
func (t *table) deliver(by MemberID, uses []character.Using) error {
	for _, using := range uses {
		for _, foe := range using.Targets.Foes {
			t.affectFoe(FoeID(foe), using, by)
		}
		for _, member := range using.Targets.Members {
			if !slices.Contains(t.present(), MemberID(member)) {
				continue
			}
			if err := t.reach(MemberID(member), action.Affected{By: t.name(by), Using: using}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *table) affectFoe(id FoeID, using character.Using, by MemberID) {
	foe := t.Encounter.Foe(id)
	if foe.Left == 0 {
		return
	}
	if using.Healed > 0 {
		t.wound(id, -using.Healed, by)
	}
	// A foe has no sheet, so its condition is the GM's to keep.
	if condition := using.Use.Condition; condition != nil {
		t.log(journal.FightKind, journal.Plain, foe.Name+" is now "+words.Shorten(condition.Name, 60), journal.Remark(words.Capital(condition.Describe())))
	}
	if !using.Use.Damage.IsZero() {
		t.wound(id, using.Use.DamageAfter(using.Dealt, using.Saved), by)
	}
}
