package houserules

import (
	"slices"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// OfLibrary edits the default for characters outside any campaign, and then calls changed.
func OfLibrary(ui *view.UI, changed func()) {
	open(ui, subject{
		title: "Default house rules", confirm: "Save", owner: "default", rules: ui.Session.DefaultRules(),
		intro: "For new characters outside any campaign. Those that you already have keep their own, until you change them in play.",
		submit: func(rs *ruleset.Ruleset) *change {
			old := ui.Session.DefaultRules()
			if rs.ID() == old.ID() {
				return nil
			}
			ui.Session.SetDefaultRules(rs)
			changed()
			if rulesfile.HasComments(old) && !rulesfile.HasComments(rs) {
				ui.Insist("A copy of house-rules.toml, with your comments, is in the library's bin folder.")
			}
			return nil
		},
	})
}

// OfCharacter edits the rules that one character carries.
func OfCharacter(ui *view.UI, hero *session.Character) {
	open(ui, subject{
		title: "House rules of " + words.Shorten(hero.Sheet.Name(), 40), confirm: "Review…", owner: hero.ID.String(), rules: hero.Rules, offersDefault: true,
		intro: "These travel in the character's file. You will see what would change before anything does.",
		submit: func(rs *ruleset.Ruleset) *change {
			if rs.ID() == hero.Rules.ID() {
				return nil
			}
			return &change{
				from: hero.Rules, to: rs, characters: []format.Document{hero.Document},
				apply: func() error { return hero.Do(action.SetHouseRules{Rules: rs}) },
			}
		},
	})
}

// OfCampaign edits a campaign's rules, and gives them to its party in the same step.
func OfCampaign(ui *view.UI, t *session.Campaign) {
	now := t.UsableRules()
	open(ui, subject{
		title: "House rules of " + words.Shorten(t.State().Name, 40), confirm: "Review…", owner: t.ID.String(), rules: now, offersDefault: true,
		intro: "For the whole party, and for each character or NPC made for it. You will see what would change before anything does.",
		submit: func(rs *ruleset.Ruleset) *change {
			c := forParty(t, rs)
			if rs.ID() == now.ID() && t.State().HouseRules == now.Text() && !slices.ContainsFunc(c.characters, func(doc format.Document) bool { return doc.Rules.ID() != rs.ID() }) {
				return nil
			}
			return &c
		},
	})
}

// Align offers a campaign's rules to the members who carry others.
func Align(ui *view.UI, t *session.Campaign) { preview(ui, forParty(t, t.UsableRules())) }

func forParty(t *session.Campaign, rs *ruleset.Ruleset) change {
	move := campaign.SetHouseRules{Text: rs.Text(), Differences: differences(t.UsableRules(), rs)}
	c := change{from: t.UsableRules(), to: rs, apply: func() error { return t.Do(move) }}
	for _, member := range t.Members() {
		c.characters = append(c.characters, member.Document)
	}
	if len(t.State().NPCs) > 0 {
		c.remark = "NPCs that are already made keep their rules."
	}
	return c
}
