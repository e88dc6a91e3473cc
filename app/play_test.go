package app

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/rules/roll"
	"unbowed/widgets"
)

const amountField = "Amount"

const journalField = "Write a note, or roll 2d6+1"

func TestANumberShowsItsPartsWhenPointedAt(t *testing.T) {
	p := playBrannoch(t)
	p.point("Spirit points > of > 33")
	p.sees("|Faith at creation|15|Paladin 1, at Faith 15|+6|", "|Maximum spirit points|33|")
}

func TestSpiritIsSpentAndRecoveredByTheTypedAmount(t *testing.T) {
	p := playBrannoch(t)
	p.fill("Spirit points > ", "34\n")
	p.sees("cannot spend 34 spirit points with 33 left")
	p.fill("Spirit points > ", "33\n")
	p.sees("|Spirit points|Fatigued|")
	p.fill("Spirit points > ", "five")
	p.tap("Recover")
	p.sees("“five” is not a dice expression")
	p.fill("Spirit points > ", "5")
	p.tap("Recover")
	equal(t, "spirit points", p.saved("").Spirit.Current, 5)
}

func TestTheJournalRollsDiceAndKeepsAnythingElseAsANote(t *testing.T) {
	p := playBrannoch(t)
	p.rolls(3, 4)
	p.fill(journalField, "Roll 2D6 + 1\n")
	p.sees("Rolled 8")
	p.fill(journalField, "2000d6\n")
	p.sees("from 1 to 1,000 dice", "|2000d6 "+journalField)
	p.fill(journalField, "2 dwarves\n")
	p.sees("|2 dwarves|")
}

func TestEditsMakeOneStepAndABadOneChangesNothing(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Edit…")
	p.fill("Name > ", "Brannoch the Bold")
	p.fill("Dodge > ", "14")
	p.fill("FAITH > ", "26\n")
	p.sees("Faith must be from 1 to 25, not 26.")
	equal(t, "the name", p.saved("").Name(), "Brannoch Vale")
	p.fill("FAITH > ", "16\n")
	p.sees("|Brannoch the Bold|", "Dodge 14+ 35%", "|FAITH|16|", "|33|of|33|")
	p.tap("Undo")
	equal(t, "the Dodge target", p.saved("").Character.SaveTargets[roll.Dodge], 11)
	equal(t, "the name", p.saved("").Name(), "Brannoch Vale")
}

func TestNotesAreSavedKeyByKeyAndUndoneAsOne(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Story")
	p.fill("Notes > ", "Owes the\nferryman")
	equal(t, "the notes", p.saved("").Character.Notes, "Owes the\nferryman")
	p.tap("Undo")
	equal(t, "the notes", p.saved("").Character.Notes, "")
	p.tap("Undo")
	p.sees("There is nothing to undo.")
}

func TestHalfANoteIsKeptWhenTheWindowCloses(t *testing.T) {
	p := playBrannoch(t)
	p.fill(journalField, "The door was")
	p.restart()
	p.tap("Brannoch Vale")
	p.holds(journalField, "The door was")
}

func TestEscapeClosesADialogAndChangesNothing(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Rest…")
	p.press(fyne.KeyEscape)
	p.sees("The story begins")
	equal(t, "days passed", p.saved("").Character.Calendar.Days, 0)
}

func TestVitalsValorAndThePromptStayInViewDownTo900By600(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Edit…")
	p.fill("Name > ", strings.Repeat("Long ", 60)+"\n")
	p.takeDamage("40")
	p.leaveOrdeal()
	for _, size := range []fyne.Size{{Width: 900, Height: 600}, {Width: 1280, Height: 720}, {Width: 1920, Height: 1080}} {
		p.resize(size.Width, size.Height)
		canvas := p.window.Canvas().Size()
		for _, s := range p.sights() {
			if _, button := s.widget.(*widgets.Button); button && position(s.widget).X+s.widget.Size().Width > canvas.Width {
				t.Errorf("at %v, %q runs off the side", size, s.text())
			}
		}
		for _, label := range []string{"Damage", "Recover", "Accept death", "4 of", "Pass Dodge", "Story"} {
			if found := p.find(label).widget; position(found).Y+found.Size().Height > canvas.Height {
				t.Errorf("at %v, %q is out of view", size, label)
			}
		}
	}
}
