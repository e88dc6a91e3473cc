package sheet

import (
	"cmp"
	"fmt"

	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
)

// Saves lists the saves of the character's rules.
func (s Sheet) Saves() []roll.Save { return roll.SavesOf(s.Rules) }

// SaveName is "System Shock".
func (s Sheet) SaveName(save roll.Save) string { return save.In(s.Rules).Name }

// SaveTarget is what a save must reach, before any modifier.
func (s Sheet) SaveTarget(save roll.Save) tally.Parts {
	row := save.In(s.Rules)
	save = roll.Save(row.ID)
	byClass := s.classTarget(row)
	if byClass == nil {
		byClass = tally.Of("Set by the player", cmp.Or(s.Character.SaveTargets[save], roll.FirstSaveTarget))
	}
	return byClass.Plus("Changed by the player", s.Character.SaveChanges[save]).AtLeast("Never below 1", 1)
}

// SetsOwnTarget reports a save whose target is all in the character's SaveTargets.
func (s Sheet) SetsOwnTarget(save roll.Save) bool {
	row := save.In(s.Rules)
	_, kept := s.Character.SaveTargets[roll.Save(row.ID)]
	return kept && s.classTarget(row) == nil
}

// classTarget is the lowest that the character's classes give, or nil.
func (s Sheet) classTarget(save ruleset.Save) (best tally.Parts) {
	for _, held := range s.Character.Classes() {
		class := s.Rules.Class(held.Class)
		if target := save.TargetFor(class, held.Level); target > 0 && (best == nil || target < best.Total()) {
			best = tally.Of(fmt.Sprint(class.Name, " ", held.Level), target)
		}
	}
	return best
}

// Save is an ordinary save, before it is rolled. Dodge, Health or Aura means whichever save stands for it.
func (s Sheet) Save(save roll.Save) roll.Test {
	row := save.In(s.Rules)
	test := roll.Test{Save: roll.Save(row.ID), Target: s.SaveTarget(save).Total()}
	if row.Name != test.Save.Name() {
		test.Title = row.Name + " save"
	}
	stats := s.saveStats(row)
	return s.effects.Save(test, stats...)
}

// saveStats are all that reach a save: those on every save, its own, and its kind's if it stands for that.
func (s Sheet) saveStats(save ruleset.Save) []kit.Stat {
	stats := []kit.Stat{kit.Saves, save.Stat()}
	if kind := roll.Save(save.CountsAs); kind.Stat() != save.Stat() && kind.In(s.Rules).ID == save.ID {
		stats = append(stats, kind.Stat())
	}
	return stats
}
