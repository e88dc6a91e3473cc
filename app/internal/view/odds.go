package view

import (
	"slices"

	"unbowed/app/internal/session"
	"unbowed/rules/character"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
)

// maimingOdds remembers the Maiming table's odds for one set of injuries.
type maimingOdds struct {
	rules    *ruleset.Ruleset
	injuries []character.Injury
	table    *odds.Maiming
}

// MaimingOdds gives the odds for a character as now injured. While they are
// worked out in the background they are nil, and then the screen is shown again.
func (ui *UI) MaimingOdds(hero *session.Character) *odds.Maiming {
	const mostKept = 16
	rs, c := hero.Rules, hero.Record.State
	for _, kept := range ui.maimings {
		if kept.rules == rs && slices.Equal(kept.injuries, c.Injuries) {
			return kept.table
		}
	}
	wanted := &maimingOdds{rules: rs, injuries: c.Injuries}
	ui.maimings = append(ui.maimings[max(0, len(ui.maimings)-mostKept):], wanted)
	Compute(ui, func() (odds.Maiming, error) { return odds.Maimings(rs, c) }, func(table odds.Maiming, err error) {
		// A house table too large to work out is shown without odds.
		if err == nil {
			wanted.table = &table
			ui.Changed()
		}
	})
	return nil
}
