package migrate

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"unbowed/rules/journal"
)

func upgradedJournal(t *testing.T, upgrades Upgrades, file string) (told []string) {
	t.Helper()
	data, err := upgrades.Apply([]byte(file), 2)
	var upgraded struct{ Journal []journal.Entry }
	if err := errors.Join(err, json.Unmarshal(data, &upgraded)); err != nil {
		t.Fatal(err)
	}
	for _, entry := range upgraded.Journal {
		told = append(told, fmt.Sprint(entry.Shared, " ", entry.Worded().AsTold().Sentences()))
	}
	return told
}

func TestAnOldCampaignKeepsItsMarksAndWhatWasPreparedStaysSecret(t *testing.T) {
	got := upgradedJournal(t, Campaign, `{"state": {"name": "Old", "prepared": [{"name": "The ford"}]}, "journal": [
		{"tone": "note", "detail": "Open"}, {"tone": "note", "detail": "Marked", "about": "gm"},
		{"title": "Prepared The crypt", "about": "gm"}, {"title": "The crypt began"}, {"title": "The ford began"}, {"title": "Round 2 began"},
		{"title": "Made 1 NPC", "figures": [{"text": "Odo"}]}, {"title": "Odo left"}, {"title": "Ann left"},
		{"title": "Ogre took 3 damage", "figures": [{"name": "hit points", "from": 9, "to": 6}]}]}`)
	wantSame(t, "the journal", got, []string{
		"true Open", "false Marked", "false Prepared The crypt.", "false The crypt began.", "false The ford began.", "true Round 2 began.",
		"false Made 1 NPC. Odo.", "false Odo left.", "true Ann left.", "true Ogre took 3 damage.",
	})
}

func TestAMembersOldEntriesAreToldWithoutTheGMsSecrets(t *testing.T) {
	got := upgradedJournal(t, Character, `{"state": {}, "journal": [
		{"title": "Gained 9 experience", "place": 2, "typed": "The crypt", "figures": [{"text": "The crypt"}]},
		{"title": "Gained 5 experience", "typed": "A riddle", "figures": [{"text": "A riddle"}]},
		{"title": "Ogre's Dodge save passed", "kind": "fight", "place": 3, "figures": [{"text": "d20 [15] against 14"}]}]}`)
	wantSame(t, "the journal", got, []string{"false Gained 9 experience.", "false Gained 5 experience. A riddle.", "false Ogre's Dodge save passed."})
}
