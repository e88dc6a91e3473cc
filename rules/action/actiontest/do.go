package actiontest

import (
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
)

// Do takes an action as one step of a record, without a session.
func Do(r *record.Record, rs *ruleset.Ruleset, a action.Action, source dice.Source, stamp record.Stamp) error {
	outcome, err := action.Apply(rs, r.State, a, source)
	if err == nil {
		r.Become(outcome.Character, outcome.Entries, record.Label(outcome.Entries), stamp)
	}
	return err
}
