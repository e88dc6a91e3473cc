package session

import (
	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
)

// settle has the library tidied after a sync service, and tells of the clashes that it has left.
func (s *Session) settle(then func(told bool)) {
	s.Jobs.Go(func() {
		clashes, problems := s.Library.Settle(s.checked)
		s.Return(func() {
			s.warn(problems...)
			then(s.tellOfClashes(clashes))
		})
	})
}

// settleAtStart lists the library a second time only if there is something new to list.
func (s *Session) settleAtStart() {
	s.settleDefaultRules()
	s.settle(func(told bool) {
		if told {
			s.listener.Rescanned()
		}
	})
}

// tellOfClashes tells each once in a session, and reports whether any was news.
func (s *Session) tellOfClashes(clashes []disk.Clash) bool {
	var fresh []disk.Clash
	for _, clash := range clashes {
		if clash.Copy != "" && !s.warned[clash.Copy] {
			s.warned[clash.Copy] = true
			fresh = append(fresh, clash)
		}
	}
	if len(fresh) > 0 {
		s.listener.Clashed(fresh)
	}
	return len(fresh) > 0
}

// Merge takes in what was written in another version of the campaign, as one step.
func (g *Campaign) Merge(theirs format.Campaign) error {
	return g.finish(exchange.MergeCampaigns(g.Campaign, theirs).Apply(&g.Campaign))
}
