package journal

import (
	"slices"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/journal"
)

func TestARoundsLineSaysEachEventOnceAndTheHarmAfterItsCause(t *testing.T) {
	blow := []journal.Entry{
		{Kind: journal.FightKind, Title: "Ogre hit Ann"},
		{Kind: journal.FightKind, Title: "Ogre dealt 3 damage", About: journal.Prelude},
		{Kind: journal.PointsKind, Title: "Took 3 damage", Damage: 3},
	}
	round := slices.Concat([]journal.Entry{
		{Kind: journal.PowerKind, Title: "Used Blessing"},
		{Kind: journal.PowerKind, Title: "Reached by Ann's Blessing", About: journal.Echo},
		{Kind: journal.FightKind, Title: "Round 3 began", About: journal.NewRound},
		{Kind: journal.TimeKind, Title: "The round ended"},
	}, blow, blow)
	var lines []session.Line
	for _, entry := range slices.Backward(round) {
		entry.Round = 3
		lines = append(lines, session.Line{Entry: entry})
	}
	var got []string
	for _, run := range headlines(lines) {
		got = append(got, run.Text)
	}
	if want := []string{"Used Blessing", "Ogre hit Ann twice", "Took 6 damage"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASignHasItsCount(t *testing.T) {
	sign := journal.New(journal.StoryKind, journal.Valor, "A sign", journal.Remark("4 of 6 marks"))
	if got := headlines([]session.Line{{Entry: sign}})[0].Text; got != "A sign: 4 of 6 marks" {
		t.Errorf("got %q", got)
	}
}
