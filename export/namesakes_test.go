package export

import (
	"strings"
	"testing"

	"unbowed/rules/campaign"
	"unbowed/rules/character"
)

func TestNamesakesGoByPlayerThenClassThenNumber(t *testing.T) {
	playedBy := func(player string) Subject {
		s := subjectsOf(whole(t))[0]
		s.ID, s.Record.State.Details[character.Player] = player, player
		return s
	}
	thief := subjectsOf(outfitted(t, "thief", character.Reserve))[0]
	thief.ID = "thief"
	for want, subjects := range map[string][]Subject{
		"Sam, Jo, ":          {playedBy("Sam"), playedBy("Jo"), subjectsOf(wizard(t))[0]},
		", ":                 {thief, thief},
		"Paladin 3, Thief 3": {playedBy("Sam"), thief},
		"2, 1":               {playedBy("Sam"), playedBy("")},
	} {
		TellApart(subjects)
		var marks []string
		for _, s := range subjects {
			marks = append(marks, s.Mark)
		}
		if got := strings.Join(marks, ", "); got != want {
			t.Errorf("the marks are %q, want %q", got, want)
		}
	}
}

func TestEveryCardOfADeckAndThePartysTableSayWhoseTheyAre(t *testing.T) {
	owner := Subject{Rules: standard, Record: whole(t), Mark: "Sam"}
	d := &deck{flow: &flow{paper: A4}}
	d.addDeck(owner)
	if named := strings.Count(read(d.pages...), "Brannoch Vale (Sam)"); named != d.dealt {
		t.Errorf("%d of %d cards name their owner", named, d.dealt)
	}
	night := Options{Layout: Night, Paper: A4, Packet: Packet{Encounters: []campaign.Prepared{guardroom(t)}}}
	holds(t, read(laySubjects(night, owner).pages...), "Brannoch Vale (Sam) _____ 16")
}
