package creation

import (
	"maps"
	"slices"

	"unbowed/rules/ruleset"
)

// skipping is the draft with the steps skipped that the house rules leave out.
func (d Draft) skipping(rs *ruleset.Ruleset) Draft {
	for _, step := range Steps() {
		if step.Optional() && !step.On(rs) {
			d.Skip(step)
		}
	}
	return d
}

// Fitted is the draft without the choices that other rules do not offer.
func (d Draft) Fitted(rs *ruleset.Ruleset) Draft {
	d = d.Clone()
	keepIf(&d.Race, rs.RaceIDs())
	keepIf(&d.FormerRace, rs.FormerRaceIDs())
	keepIf(&d.Method, d.methods(rs))
	keepIf(&d.Class, rs.ClassIDs())
	if keepIf(&d.SecondClass, rs.ClassIDs()); d.SecondClass == "" {
		d.SecondLevel = 0
	}
	if d.EmpathyRow >= len(rs.EmpathyRolls) {
		d.EmpathyRow = 0
		d.Clear(Empathy)
	}
	d.Traits = slices.DeleteFunc(d.Traits, func(id ruleset.TraitID) bool { return rs.Trait(id).ID == "" })
	maps.DeleteFunc(d.Options, func(id ruleset.TraitID, option ruleset.OptionID) bool {
		return !slices.Contains(rs.Trait(id).OptionIDs(), option)
	})
	return d
}

func keepIf[S ~string](choice *S, offered []S) {
	if !slices.Contains(offered, *choice) {
		*choice = ""
	}
}
