package wizard

import (
	"unbowed/app/internal/store"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// chooseRules takes those of the campaign that the draft is for, or else the default.
func (s *Screen) chooseRules() {
	campaign, t := s.For, s.ui.Campaign
	if s.blank() {
		campaign = store.DraftCampaign{}
	}
	if t != nil && (s.ui.Recruiting || campaign.ID == t.ID) {
		campaign = store.DraftCampaign{ID: t.ID, Name: t.State().Name, HouseRules: t.State().HouseRules}
	}
	s.ui.Recruiting = false
	s.makeFor(campaign)
}

// makeFor takes the rules of a campaign, or for the zero one the default.
func (s *Screen) makeFor(campaign store.DraftCampaign) {
	before := s.For
	s.For = campaign
	rs, err := s.RulesOr(s.ui.Session.DefaultRules())
	if err != nil {
		s.ui.Warn(err)
		rs = s.ui.Session.DefaultRules()
	}
	s.follow(rs)
	if s.For != before {
		s.become(s.Draft)
	}
	s.set.ShowSet(s.rs)
	s.set.Block(words.When(s.For.Name != "", "The campaign chooses the rule set."))
	switch {
	case s.For.Name != "":
		s.whose.Set("For " + words.OneLine(s.For.Name) + ", by its rules")
	case s.rs.HouseRules() != "":
		s.whose.Set("With your default house rules")
	default:
		s.whose.Set("")
	}
}

// chooseSet moves the draft to another rule set, under the default house rules.
func (s *Screen) chooseSet(set *ruleset.Ruleset) {
	next := s.Draft
	next.Set = set.Game.ID
	if _, err := next.RulesOr(s.ui.Session.DefaultRules()); err != nil {
		s.ui.Refuse(err)
		return
	}
	s.Set = next.Set
	s.chooseRules()
	s.ui.Tell(set.Game.Covers)
}

// follow moves the draft to other rules, keeping every choice and die that still holds.
func (s *Screen) follow(rs *ruleset.Ruleset) {
	if rs.ID() == s.rs.ID() {
		return
	}
	// The pages were built from the old tables, and the earlier drafts chosen from them.
	clear(s.pages)
	s.homes = nil
	s.rs, s.holder.Objects, s.earlier, s.undone = rs, nil, nil, nil
	next := s.Draft
	next.Choices = next.Choices.Fitted(rs)
	s.become(next)
}
