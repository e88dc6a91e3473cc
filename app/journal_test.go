package app

import (
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

const campaignField = "A note, or dice such as 2d6+1"

func TestTheJournalIsSearchedAndFilteredInPlay(t *testing.T) {
	p := playBrannoch(t)
	p.follow(journalField+"=The ferryman knew our names.\n", "Hit points > =5\n", "Rest…", "Let it pass")
	p.fill("Search", "FERRY")
	p.sees("The ferryman knew our names.")
	p.seesNo("Took 5 damage")
	p.follow("Search=", "Journal > All", "Notes")
	p.sees("The ferryman knew our names.")
	p.seesNo("Took 5 damage")
}

func TestAHalfTypedNoteStaysWithItsCampaign(t *testing.T) {
	p := playAtTable(t)
	p.follow(campaignField+"=The toll is", "Campaign", "New campaign…", "Name > =The Mill\n")
	p.sees("The Mill")
	p.seesNo("The toll is")
	p.tap("Campaign", "Open The Salt Road")
	p.sees("The toll is")
}

func TestTextThatIsUndoneAndThenPassedByStaysInTheJournal(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Story", "Notes > =Owes the miller", "Undo")
	p.takeDamage("1")
	p.restart()
	p.follow("Brannoch Vale", "Search=miller")
	p.sees("Owes the miller")
}

func TestOneKeyTooManyAfterARealDieLandsNowhere(t *testing.T) {
	p := playBrannoch(t)
	p.follow("I roll my own dice", "Dodge 11+", "Roll a d20 > =3\n")
	before := p.saved("").Character
	_, perched := p.window.Canvas().Focused().(*widgets.Perch)
	equal(t, "the focus being on the perch", perched, true)
	p.press(fyne.KeyReturn)
	equal(t, "nothing changed", reflect.DeepEqual(p.saved("").Character, before), true)
}
