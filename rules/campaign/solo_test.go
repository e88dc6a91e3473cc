package campaign_test

import (
	"testing"

	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/solo"
)

func TestThePeopleOfASoloStoryAreTheCampaignsOpenNotesAboutAPerson(t *testing.T) {
	keep := func(title string, topic campaign.Topic, private bool) campaign.Move {
		return campaign.KeepNote{Note: campaign.Note{Note: character.Note{Title: title, Private: private}, Topic: topic}}
	}
	g := newGame(t, ann).do(keep("Osk", campaign.AboutPerson, false)).do(keep("The spy", campaign.AboutPerson, true)).do(keep("Ford", campaign.AboutPlace, false))
	g.do(campaign.Solo{Move: solo.AddPerson{Person: character.Note{Title: "Osk", Text: "His son"}}})
	equal(t, "the people", kit.Labels(g.SoloGame().People), []string{"Osk", "Osk (2)"})
	g.do(campaign.Solo{Move: solo.RemovePerson{Person: 0}})
	equal(t, "the notes", kit.Labels(g.Notes), []string{"The spy", "Ford", "Osk (2)"})
}
