package store

import (
	"os"
	"reflect"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/sheet"
)

// campaignVersionOne was written by the first format. It must never be regenerated.
const campaignVersionOne = "testdata/version-1.unbowed-campaign"

func seed(f *testing.F, path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data)
}

func TestCampaignVersionOneImportsInTheMiddleOfItsFight(t *testing.T) {
	l := emptyLibrary(t)
	c, _, err := l.ImportCampaign(campaignVersionOne)
	check(t, err)
	fight := c.Book.State.Encounter
	if got := names(l.List()); got != "Brannoch Vale" || fight.Round != 1 || fight.Foe(1).Name != "Bridge Ogre" || fight.Foe(1).Left != 19 || len(c.Book.Undo) != 3 {
		t.Errorf("imported %s and %+v", got, c.Book.State)
	}
}

func FuzzACharacterFileIsRefusedOrPlaysAndSaves(f *testing.F) {
	seed(f, versionOne)
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := decode(data)
		if err != nil {
			return
		}
		written, err := doc.Encode(nil)
		check(t, err)
		again, err := decode(written)
		check(t, err)
		if !reflect.DeepEqual(sheet.Derive(again.Rules, again.Record.State).Body, sheet.Derive(doc.Rules, doc.Record.State).Body) {
			t.Fatal("saving changed the hit points")
		}
		for _, answer := range action.Ask(doc.Rules, sheet.Derive(doc.Rules, doc.Record.State)).Answers {
			_, _ = action.Apply(doc.Rules, doc.Record.State, answer.Action, dice.Seeded(1))
		}
	})
}

func FuzzACampaignFileIsRefusedOrPlaysAndSaves(f *testing.F) {
	seed(f, campaignVersionOne)
	f.Fuzz(func(t *testing.T, data []byte) {
		var c format.Campaign
		if c.Decode(data) != nil {
			return
		}
		written, err := c.Encode(nil)
		check(t, err)
		check(t, new(format.Campaign).Decode(written))
		for _, move := range []campaign.Move{campaign.NextTurn{}, campaign.EndEncounter{}, wound(t, 1, "99")} {
			_, _ = campaign.Play(c.Book.State, nil, move, dice.Seeded(0))
		}
	})
}
