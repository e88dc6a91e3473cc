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
		desk.Compute(s.desk, func() (odds.Maiming, error) { return odds.Maimings(rs, c) }, func(table odds.Maiming, err error) {
			// A house table too large to work out is shown without odds.
			if holds() {
				s.odds.table, s.odds.known = table, err == nil
				s.show()
			}
		})
	}
	return s.odds.table, s.odds.known
}
