package campaign_test

import (
	"testing"

	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/solo"
)

func TestThePeopleOfASoloStoryAreTheCampaignsOpenNotesAboutAPerson(t *testing.T) {
	keep := func(title string, topic notebook.Topic, private bool) campaign.Move {
		return campaign.KeepPage{Page: notebook.Page{Title: title, Private: private, Topic: topic}}
	}
	g := newGame(t, ann).do(keep("Osk", notebook.Person, false)).do(keep("The spy", notebook.Person, true)).do(keep("Ford", notebook.Place, false))
	g.do(campaign.Solo{Move: solo.AddPerson("Osk", "His son")})
	people := g.SoloGame().People()
	equal(t, "the people", kit.Labels(people), []string{"Osk", "Osk"})
	g.do(campaign.Solo{Move: solo.RemovePage{ID: people[0].ID}})
	equal(t, "the pages", kit.Labels(g.Notebook), []string{"The spy", "Ford", "Osk"})
	equal(t, "the namesake who stays", g.Notebook[2].Text, "His son")
}
