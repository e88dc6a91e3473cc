package houserules

import (
	"slices"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// OfLibrary edits the default for characters outside any campaign, and then calls changed.
func OfLibrary(d *desk.Desk, changed func()) {
	open(d, subject{
		title: "Default house rules", confirm: "Save", rules: d.DefaultRules(),
		intro: "For new characters outside any campaign. Those that you already have keep their own, until you change them in play.",
		submit: func(rs *ruleset.Ruleset) *change {
			if rs.ID() != d.DefaultRules().ID() {
				d.SetDefaultRules(rs)
				changed()
			}
			return nil
		},
	})
}

// OfCharacter edits the rules that one character carries.
func OfCharacter(d *desk.Desk, hero *desk.Character) {
	open(d, subject{
		title: "House rules of " + words.Shorten(hero.Sheet.Name(), 40), confirm: "Review…", rules: hero.Rules, offersDefault: true,
		intro: "These travel in the character's file. You will see what would change before anything does.",
		submit: func(rs *ruleset.Ruleset) *change {
			if rs.ID() == hero.Rules.ID() {
				return nil
			}
			return &change{
				from: hero.Rules, to: rs, characters: []store.Document{hero.Document},
				apply: func() error { return hero.Do(action.SetHouseRules{Rules: rs}) },
			}
		},
	})
}

// OfCampaign edits a campaign's rules, and gives them to its party in the same step.
func OfCampaign(d *desk.Desk, t *desk.Table) {
	open(d, subject{
		title: "House rules of " + words.Shorten(t.State().Name, 40), confirm: "Review…", rules: t.Rules(), offersDefault: true,
		intro: "For the whole party, and for each character or NPC made for it. You will see what would change before anything does.",
		submit: func(rs *ruleset.Ruleset) *change {
			c := forParty(t, rs)
			if rs.ID() == t.Rules().ID() && !slices.ContainsFunc(c.characters, func(doc store.Document) bool { return doc.Rules.ID() != rs.ID() }) {
				return nil
			}
			return &c
		},
	})
}

// Align offers a campaign's rules to the members who carry others.
func Align(d *desk.Desk, t *desk.Table) { preview(d, forParty(t, t.Rules())) }

func forParty(t *desk.Table, rs *ruleset.Ruleset) change {
	move := campaign.SetHouseRules{Text: rs.Text(), Differences: differences(t.Rules(), rs)}
	c := change{from: t.Rules(), to: rs, apply: func() error { return t.Do(move) }}
	for _, member := range t.State().Members {
		if seated := t.Members[member.ID]; seated != nil {
			c.characters = append(c.characters, seated.Document)
		}
	}
	if len(t.State().NPCs) > 0 {
		c.remark = "NPCs that are already made keep their rules."
	}
	return c
}
