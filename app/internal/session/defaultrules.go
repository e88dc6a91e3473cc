package session

import (
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// defaultRules are those of new characters outside any campaign.
type defaultRules struct {
	rules  *ruleset.Ruleset
	writer *Writer
}

// DefaultRules gives the house rules for characters outside any campaign.
func (s *Session) DefaultRules() *ruleset.Ruleset { return s.house.rules }

// SetDefaultRules changes them and keeps them.
func (s *Session) SetDefaultRules(rs *ruleset.Ruleset) {
	s.house.rules = rs
	s.house.writer.Write(func() error { return s.Library.SaveDefaultRules(rs) })
}

// LoadDefaultRules reads them at once, since the first screen needs them.
func (s *Session) LoadDefaultRules() {
	rs, err := s.Library.DefaultRules()
	s.house.rules = rs
	if err != nil {
		s.warned[err.Error()] = true
		s.listener.Notify(words.Sentence(err) + " New characters get the standard rules.")
	}
}

func (s *Session) settleDefaultRules() {
	Fetch(s, s.Library.SettleDefaultRules, func(clashed bool, err error) {
		s.warn(err)
		if clashed {
			s.listener.Notify("The default house rules were replaced from outside this window. The other version is in the roster's bin, which can bring it back.")
		}
	})
}

func (s *Session) rescanDefaultRules() {
	// That message comes last, since it is the one to stay on screen.
	defer s.settleDefaultRules()
	known := s.house.rules
	Fetch(s, func() (*ruleset.Ruleset, error) {
		if s.Library.Reachable() != nil {
			return known, nil
		}
		return s.Library.DefaultRules()
	}, func(rs *ruleset.Ruleset, err error) {
		unwritten, _ := s.house.writer.state()
		switch {
		case unwritten || s.house.rules != known:
		case err != nil && !s.warned[err.Error()]:
			s.warned[err.Error()] = true
			s.listener.Notify(words.Sentence(err) + " The default house rules stay as they were.")
		case err == nil && rs.ID() != known.ID():
			s.house.rules = rs
			s.listener.Notify("The default house rules were changed outside this window. New characters follow them.")
		}
	})
}
