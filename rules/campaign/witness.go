package campaign

import (
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
)

// witnessDeath gives comrades their Valor, and keeps count of it while the death could be rerolled.
func (t *table) witnessDeath(id MemberID) {
	gains := make(map[string]int)
	for _, witness := range t.present() {
		if had := t.character(witness).Valor; had.System == character.Reserve {
			t.interrupt(witness, action.WitnessDeath{})
			gains[string(witness)] = t.character(witness).Valor.Points - had.Points
		}
	}
	if dead := t.character(id); len(gains) > 0 && dead.LastRoll.Task.Test.Kind == roll.DeathSaveTest {
		dead.LastRoll.Witnesses = gains
		t.take(id, action.Outcome{Character: dead})
	}
}

func (t *table) takeBackDeath(id MemberID, gains map[string]int) {
	for _, witness := range t.present() {
		if gain, saw := gains[string(witness)]; saw {
			c := t.character(witness)
			c.Valor.Points = max(0, c.Valor.Points-gain)
			lost := journal.Change("Valor", t.character(witness).Valor.Points, c.Valor.Points)
			entry := journal.New(journal.ValorKind, journal.Plain, t.name(id)+"'s death was taken back", lost)
			t.take(witness, action.Outcome{Character: c, Entries: []journal.Entry{entry}})
		}
	}
}
