package desk

import "unbowed/rules/ruleset"

// defaultRules are those of new characters outside any campaign.
type defaultRules struct {
	rules  *ruleset.Ruleset
	keeper *Keeper
	// fault is what the player was last told is wrong with the file.
	fault string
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
	if d.house = (defaultRules{rs, d.NewKeeper(nil), Problem(err)}); err != nil {
		d.Insist(d.house.fault + " New characters get the standard rules.")
	}
}

func (d *Desk) rescanDefaultRules() {
	known := d.house.rules
	d.Scheduler.Go(func() {
		rs, err := d.Library.DefaultRules()
		if d.Library.Reachable() != nil {
			return
		}
		d.onScreen(func() {
			if unwritten, _ := d.house.keeper.State(); unwritten || d.house.rules != known {
				return
			}
			told := d.house.fault
			if d.house.fault = Problem(err); err != nil && d.house.fault != told {
				d.Insist(d.house.fault + " The default house rules stay as they were.")
			} else if err == nil && rs.ID() != known.ID() {
				d.house.rules = rs
				d.Tell("The default house rules were changed outside this window. New characters follow them.")
			}
		})
	})
}
