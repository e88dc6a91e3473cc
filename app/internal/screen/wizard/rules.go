package wizard

import (
	"slices"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// chooseRules takes those of the campaign that the draft is for, or else the default.
func (s *Screen) chooseRules() {
	before, t := s.For, s.ui.Campaign
	if s.blank() {
		s.For = store.DraftCampaign{}
	}
	if t != nil && (s.ui.Recruiting || s.For.ID == t.ID) {
		s.For = store.DraftCampaign{ID: t.ID, Name: t.State().Name, HouseRules: t.State().HouseRules}
	}
	s.ui.Recruiting = false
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
	s.set.Block(view.Unless(s.For.Name == "", "The campaign chooses the rule set."))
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

// begin seats a finished character at the table that it was made for, or else opens it in play.
func (s *Screen) begin(doc format.Document) {
	if t := s.ui.Campaign; t != nil && t.ID == s.For.ID {
		t.Join(doc.MemberID(), func(err error) {
			s.ui.ShowTable()
			s.ui.Refuse(err)
		})
		return
	}
	s.ui.Play(doc)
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

// beside is the step that many from the open one, among those that are on.
func (w *draft) beside(by int) creation.Step {
	steps := creation.StepsOn(w.rs)
	return steps[slices.Index(steps, w.At)+by]
}
