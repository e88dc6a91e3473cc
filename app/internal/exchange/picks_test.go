package exchange

import (
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

var pickSmite = action.TakePick{Kind: character.PowerPick, Of: "smite"}

func TestOnePickTakenOnBothCopiesCountsOnce(t *testing.T) {
	table, home := parted(t, action.LevelUp{}, action.LevelUp{})
	play(t, table, pickSmite)
	play(t, home, action.SetNotes{Notes: "At home"}, pickSmite)
	merged(t, table, exported(t, home))
	state := table.Record.State
	same(t, "the powers and the picks left", []any{kit.Labels(state.Powers), state.PicksLeft(table.Rules)}, []any{[]string{"Smite"}, 1})
}

func TestTwoPicksForOneLevelAreBothKeptAndTheNextLevelPays(t *testing.T) {
	table, home := parted(t, action.LevelUp{})
	play(t, table, pickSmite)
	play(t, home, action.TakePick{Kind: character.AttackPick})
	merged(t, table, printed(t, home))
	play(t, table, action.LevelUp{})
	state := table.Record.State
	same(t, "the powers, the attack and the picks left", []int{len(state.Powers), state.PickedAttack(), state.PicksLeft(table.Rules)}, []int{1, 1, 0})
}

func TestALevelGainedOnBothCopiesBringsItsSlotOnce(t *testing.T) {
	table, home := parted(t, action.SwitchValor{To: character.MomentumValor}, action.SetCaster{Caster: character.Wizard}, action.SetSlots{ByLevel: true})
	play(t, table, action.LevelUp{}, action.Cast{Circle: 1})
	play(t, home, action.SetNotes{Notes: "At home"}, action.LevelUp{})
	merged(t, table, printed(t, home))
	same(t, "the slots", table.Record.State.Momentum.Slots, []character.Store{{Now: 2, Most: 3}})
}

func TestALevelThatWaitsForItsDieGoesWithTheLevelsThatWereNotTaken(t *testing.T) {
	table, home := parted(t)
	play(t, table, action.LevelUp{})
	check(t, actiontest.Do(&home.Record, home.Rules, action.LevelUp{}, dice.ByHand{}, format.Stamp()))
	same(t, "the question at home", home.Record.State.Pending().Kind, character.RollLevel)
	merged(t, table, exported(t, home))
	same(t, "the level and the questions", []int{table.Record.State.Level(), len(table.Record.State.Agenda)}, []int{2, 0})
}
