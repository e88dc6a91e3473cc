package campaign_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
)

func ambush() campaign.Prepared {
	return campaign.Prepared{
		Name: "Ambush", Notes: "SECRET plan", Spoils: bestiary.Spoils{Experience: 40},
		Foes: bestiary.Band{{Kind: ours("Fen Lurker"), Count: 1, Hidden: true}, {Kind: foe(1), Count: 2}},
	}
}

func TestAPreparedEncounterBeginsWithFoesThatNoBestiaryLists(t *testing.T) {
	g := newGame(t, ann).do(campaign.Prepare{Encounter: ambush()})
	g.refuses(campaign.Prepare{Encounter: ambush()}, "already an encounter called")
	g.do(campaign.Begin{Name: "ambush"}, 20, 3, 2, 1)
	equal(t, "hit points", g.left(), []int{13, 5, 5})
	equal(t, "the experience so far", g.Encounter.Spoils().Experience, 40)
}

func TestThePlayersSideHasNothingThatIsForTheGM(t *testing.T) {
	g := newGame(t, ann)
	book := record.Open(g.State, nil, time.Now())
	for _, m := range []campaign.Move{
		campaign.KeepPage{Page: notebook.Page{Title: "SECRET traitor", Private: true, Topic: notebook.Person}},
		campaign.KeepPage{Page: notebook.Page{Title: "The ford", Topic: notebook.Place}},
		campaign.Prepare{Encounter: ambush()}, campaign.Begin{Name: "Ambush"}, wound(1, 2, ""), wound(3, 1, ""),
		campaign.SetInitiative{Fighter: foeNumber(1), Initiative: 30},
	} {
		outcome, err := campaign.Play(book.State, g.party, m, dice.Seeded(1))
		equal(t, "the error", err, nil)
		var entries []journal.Entry
		for _, news := range outcome.News {
			entries = append(entries, news.Entry)
		}
		book.Become(outcome.State, entries, "a step", record.Stamp{})
	}
	shared := campaign.BookForPlayers(book, g.party)
	data, _ := json.Marshal(shared)
	for text, want := range map[string]bool{"SECRET": false, "Lurker": false, "The ford": true, "Ogre 2 took 1 damage": true} {
		equal(t, "finding "+text, strings.Contains(string(data), text), want)
	}
	equal(t, "the error", shared.State.Validate(), nil)
	equal(t, "the second foe in sight", healthOf(shared.State.Encounter, "Ogre 2"), fight.Hurt)
	equal(t, "the GM's own foes", len(book.State.Encounter.Foes), 3)
}

func healthOf(e fight.Encounter, name string) fight.Health {
	return e.Foes[kit.Index(e.Foes, name)].Health()
}
