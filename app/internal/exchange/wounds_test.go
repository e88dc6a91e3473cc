package exchange

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/roll"
)

func TestWoundsThatAreMortalTogetherWaitForAnOpenQuestion(t *testing.T) {
	table, home := parted(t)
	play(t, table, action.Damage{Amount: 12}, action.Save{Save: roll.Dodge, Verdict: roll.Failed})
	play(t, home, action.Damage{Amount: 12})
	merged(t, table, exported(t, home))
	same(t, "the question", table.Record.State.Pending().Kind, character.FailedSave)
	play(t, table, action.Accept{})
	same(t, "hit points", table.Record.State.HitPoints, -14)
	same(t, "the next question", table.Record.State.Pending().Kind, character.MortalWound)
}

func TestSummedWoundsGoThroughVitalityIntoHealthOnce(t *testing.T) {
	table, home := parted(t, action.SwitchValor{To: character.MomentumValor})
	play(t, table, action.Damage{Amount: 7})
	play(t, home, action.Damage{Amount: 6})
	fromTable, fromHome := exported(t, table), exported(t, home)
	same(t, "the offer", merged(t, table, fromHome).Merge.Clashes[0].Both, "0, and 3 off Health")
	// The letters cross, and then one more comes.
	merged(t, home, fromTable)
	merged(t, table, exported(t, home))
	for _, state := range []character.Character{table.Record.State, home.Record.State} {
		same(t, "Vitality and Health", [2]int{state.HitPoints, state.Momentum.Health.Now}, [2]int{0, 7})
	}
}

func TestWoundsFromACopyWithoutHealthStayWhenItComesAgain(t *testing.T) {
	momentum := action.SwitchValor{To: character.MomentumValor}
	table, home := parted(t, momentum, action.SwitchValor{To: character.Reserve})
	play(t, table, momentum)
	play(t, home, action.Damage{Amount: 14})
	sent := exported(t, home)
	merged(t, table, sent)
	same(t, "what a second merge does", merged(t, table, sent).Merge, Merge{})
	state := table.Record.State
	same(t, "Vitality and Health", [2]int{state.HitPoints, state.Momentum.Health.Now}, [2]int{0, 6})
}
