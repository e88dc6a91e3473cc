package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/rules/notebook"
)

const notebookField = "Search the notebook"

func (p *player) writePage(kind, title, text string) {
	p.t.Helper()
	p.follow("Notebook", addButton, "Kind > Note", kind, "Title > ="+title, "Text > ="+text, "Keep")
}

func (p *player) pages() notebook.Pages { return p.saved("").Character.Notebook }

func TestAPageIsFoundByItsWordsAndReadInPlace(t *testing.T) {
	p := playBrannoch(t)
	p.writePage("Person", "Osk", "Keeps the ferry")
	p.writePage("Place", "The mill", "Burnt out")
	p.follow("All pages", "Places")
	p.seesNo("|Osk|")
	p.follow("Places", "All pages", notebookField+"=FERRY")
	p.seesNo("|The mill|")
	p.press(fyne.KeyReturn)
	p.sees("|Osk|Person|Back|Keeps the ferry|", "Damage")
}

func TestAQuestIsClosedAndUndoOpensItAgain(t *testing.T) {
	p := playBrannoch(t)
	p.writePage("Quest", "Find the bell", "")
	p.tap("Find the bell", "Close the quest")
	p.sees("Quest · closed")
	equal(t, "being closed", p.pages()[0].Closed, true)
	p.menu("Undo")
	equal(t, "being closed after Undo", p.pages()[0].Closed, false)
}

func TestTheTableAndSoloShowOneNotebook(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField+"=/quest Find the bell\n", "Table", "Notebook", "New person…", "Title > =The spy", "Keep")
	p.sees("|Find the bell|")
	p.tap("Solo", "People", "Tables > The spy", "Edit…")
	p.follow("Text > =Sold the bell", "Keep")
	equal(t, "the story tells of the secret page", p.toldToPlayers("spy"), false)
	equal(t, "the people that a twist draws on", len(p.savedCampaign().SoloGame().People()), 0)
}
