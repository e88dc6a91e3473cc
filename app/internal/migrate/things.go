package migrate

import "unbowed/rules/ruleset"

// upgradeCharacter brings a character's state from format 2 to 3, with its agenda and deferred steps.
func upgradeCharacter(state object, rs *ruleset.Ruleset) {}

// upgradeCampaignThings upgrades the items and rows in a campaign's state, once all else in it is of format 3.
func upgradeCampaignThings(state object, rs *ruleset.Ruleset) {}

// upgradeFoeThings upgrades the items and rows of a bestiary's foe, once all else in it is of format 3.
func upgradeFoeThings(foe object) {}

// upgradeLists upgrades a player's own items, powers, skills and conditions.
func upgradeLists(lists object) {}
