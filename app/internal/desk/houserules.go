package desk

import (
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// defaultRules are those of new characters outside any campaign.
type defaultRules struct {
	rules  *ruleset.Ruleset
	keeper *Keeper
}

// DefaultRules gives the house rules for characters outside any campaign.
func (d *Desk) DefaultRules() *ruleset.Ruleset { return d.house.rules }

// SetDefaultRules changes them and keeps them.
func (d *Desk) SetDefaultRules(rs *ruleset.Ruleset) {
	d.house.rules = rs
	d.house.keeper.Keep(func() error { return d.Library.SaveDefaultRules(rs) })
}

func (d *Desk) loadDefaultRules() {
	rs, err := d.Library.DefaultRules()
	if d.house = (defaultRules{rs, d.NewKeeper(nil)}); err != nil {
		d.Insist(words.Sentence(err) + " New characters get the standard rules.")
	}
}
