package migrate

import "unbowed/rules/ruleset"

// upgradeCampaign brings a campaign's state from format 2 to 3, with the move that is pending.
func upgradeCampaign(state object, rs *ruleset.Ruleset) {}

// upgradeFoe upgrades a foe of a bestiary file.
func upgradeFoe(foe object) {}

// upgradeTable upgrades a random table of the library.
func upgradeTable(table object) {}
