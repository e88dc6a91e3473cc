package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/journal"
)

// tale is a seat with its whole journal.
type tale struct {
	*seat
	journal []journal.Entry
}

func (s *tale) then(a action.Action, faces ...int) *tale {
	s.t.Helper()
	s.journal = append(s.journal, s.do(a, faces...).entries...)
	return s
}

func (s *tale) hasBeats(want ...journal.Part) {
	s.t.Helper()
	var parts []journal.Part
	for _, entry := range journal.Ordeal(s.journal, action.AwaitedBeat(s.Character)) {
		parts = append(parts, entry.Beat.Part)
	}
	equal(s.t, "the beats", parts, want)
}

func TestAnOrdealRunsFromTheFallToItsLastDie(t *testing.T) {
	s := &tale{seat: paladin(t)}
	s.then(action.Damage{Amount: 17}).hasBeats()
	s.then(action.Damage{Amount: 1}).then(action.Damage{Amount: 1}).then(action.Survive{}, 7, 2).then(action.Accept{}, 10, 8, 8, 1)
	s.hasBeats(journal.Fall, journal.Survival, journal.SurvivalSave, journal.Maiming, journal.Maiming, journal.Rerolled, journal.Maiming)
	s.then(action.Damage{Amount: 40}).then(action.Accept{}).hasBeats(journal.Fall, journal.Death)
}

func TestARollThatTheGMCallsForIsAnOrdealOfItsOwnBeforeItsFirstDie(t *testing.T) {
	s := &tale{seat: paladin(t)}
	s.then(action.Maim{}, 2).then(action.Maim{}).hasBeats()
	s.then(action.Face{Face: 10}).hasBeats(journal.Maiming)
}

func TestAnInjuryThatTheGMGivesIsNoOrdeal(t *testing.T) {
	s := paladin(t).maim(2).do(action.Inflict{Injury: "concussion"})
	s.asks(action.AskChoice, "int", "wis")
	equal(t, "the awaited beat", action.AwaitedBeat(s.Character), journal.Beat{})
}
