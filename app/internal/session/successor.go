package session

import (
	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
)

// goOnAs makes a dead hero's successor, keeps them in the library, and then has them take up the tale.
func (g *Campaign) goOnAs(successor campaign.Successor) error {
	// A second press must not make a second character.
	if g.awaitsSuccessor {
		return nil
	}
	s, dead := g.session, g.party()[g.State().Hero()]
	c, entries, err := successor.Make(dead, s.Random)
	if err != nil {
		return err
	}
	done := func(failure error) {
		g.awaitsSuccessor, err = false, failure
		if failure != nil && !s.command {
			s.listener.Warn(failure)
		}
	}
	g.awaitsSuccessor = true
	Fetch(s, func() (format.Document, error) { return s.Library.Add(format.Begin(dead.Rules, c, entries)) }, func(doc format.Document, err error) {
		if err != nil {
			done(err)
			return
		}
		g.doWith(doc.MemberID(), campaign.Succeed{Successor: successor, Member: doc.MemberID()}, done)
	})
	// Only a command has finished by now.
	return err
}
