package play

import (
	"slices"

	"unbowed/app/internal/desk"
	"unbowed/rules/character"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
)

// maimingOdds remembers the Maiming table's odds for one set of injuries.
type maimingOdds struct {
	rules    *ruleset.Ruleset
	injuries []character.Injury
	table    odds.Maiming
	known    bool
}

// maimingOdds gives the odds for the character as now injured. If they are not
// known yet, they are worked out in the background and the screen is shown again.
func (s *Screen) maimingOdds() (odds.Maiming, bool) {
	rs, c := s.hero.Rules, s.hero.Record.State
	holds := func() bool { return s.odds.rules == rs && slices.Equal(s.odds.injuries, c.Injuries) }
	if !holds() {
		s.odds = maimingOdds{rules: rs, injuries: c.Injuries}
		desk.Fetch(s.desk, func() (maimingOdds, error) {
			// A house table too large to work out is shown without odds.
			table, err := odds.Maimings(rs, c)
			return maimingOdds{rs, c.Injuries, table, err == nil}, nil
		}, func(worked maimingOdds) {
			if holds() {
				s.odds = worked
				s.show()
			}
		})
	}
	return s.odds.table, s.odds.known
}
