package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

const (
	storyField    = "Write what happens. ? asks the oracle, / finds a table, 2d6+1 rolls"
	questionField = "Ask a question, or just think it"
	titleField    = "Where are you, or what is at stake?"
	pasteField    = "One entry a line, with or without ranges"
)

func playSolo(t *testing.T) *player {
	p := newPlayer(t)
	p.tap("Solo", "Brannoch Vale")
	return p
}

func (p *player) savedCampaign() campaign.State {
	p.t.Helper()
	entries, _ := p.library.ListCampaigns()
	equal(p.t, "the number of campaigns", len(entries), 1)
	var c format.Campaign
	err := disk.Read(entries[0].Path, &c)
	p.must(err)
	return c.Book.State
}

func (p *player) exported(extension string) string {
	p.t.Helper()
	paths, _ := filepath.Glob(filepath.Join(p.library.Sheets, "*"+extension))
	equal(p.t, "the number of exports", len(paths), 1)
	return paths[0]
}

func inOrder(t *testing.T, text string, phrases ...string) {
	t.Helper()
	rest := text
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", phrase, text)
		}
	}
}

func TestTheFileMenuExportsTheAdventuresJournal(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField + "=A close thing.\n")
	p.menu("Export the journal")
	markdown, err := os.ReadFile(p.exported(".md"))
	p.must(err)
	inOrder(t, string(markdown), "The tale of Brannoch Vale", "A close thing.")
}

func TestUndoTakesBackAParagraphTheHeroAndTheOracleInTurnAndSaysWhich(t *testing.T) {
	p := playSolo(t)
	p.rolls(20, 3, 4)
	p.follow("Remote", "Sheet", "Hit points > =5\n", storyField+"=2d6+1\n", storyField+"=A close thing.\n")
	inOrder(t, p.page(), "Yes, and…", "Took 5 damage", "Rolled 8", "A close thing.")
	p.tap("Undo")
	p.sees("Rolled 8", "Undone: Wrote a note")
	p.seesNo("A close thing.")
	p.tap("Undo", "Undo")
	p.sees("23/23 hit points", "Yes, and…", "Undone: Took 5 damage")
	p.tap("Undo")
	p.seesNo("|Yes, and…")
	p.tap("Redo")
	p.sees("|Yes, and…")
}

func TestAnUndoneEditIsNoPartOfTheStoryUntilItIsPutBack(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField+"=It rained.\n", "It rained.", "Leave it empty to delete it=It snowed.\n", "Undo", storyField+"=We rode on.\n")
	p.sees("It rained.", "Undone, and kept")
	p.seesNo("It snowed.")
	p.tap("Put back")
	p.menu("Export the journal")
	markdown, err := os.ReadFile(p.exported(".md"))
	p.must(err)
	inOrder(t, string(markdown), "It rained.", "We rode on.", "It snowed.")
	equal(t, "how often it snowed", strings.Count(string(markdown), "It snowed."), 1)
}

func TestSoloUndoTakesTypedNotesInItsTurn(t *testing.T) {
	p := playSolo(t)
	p.rolls(20)
	p.resize(1700, 900)
	p.follow("Hit points > =5\n", "Story", "Notes > =A rope", "Remote", "Undo")
	p.sees("A rope")
	p.seesNo("|Yes, and…")
	p.tap("Undo")
	p.seesNo("A rope")
	p.sees("18/23 hit points")
	p.tap("Undo")
	p.sees("23/23 hit points")
	p.tap("Redo", "Redo")
	p.sees("A rope", "18/23 hit points")
	p.seesNo("Yes, and…")
}

func TestSoloListsCanBeEditedAndEmptied(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField+"=/person Osk, a ferryman\n", "People", "Tables > Osk")
	p.sees("|Osk|Person|Back|A ferryman|")
	p.follow("Edit…", "Title > =Old Osk", "Keep", "Back")
	equal(t, "the name", p.savedCampaign().Notebook[0].Title, "Old Osk")
	p.follow(storyField+"=/thread Find the bell\n", "Tables > Find the bell", "Close the quest")
	p.sees("Quest closed: Find the bell")
	equal(t, "the open quests", len(p.savedCampaign().SoloGame().Quests()), 0)
	p.tap("Remove")
	equal(t, "the pages", len(p.savedCampaign().Notebook), 1)
	p.follow(storyField + "=It rianed.\n")
	p.follow("It rianed.", "Leave it empty to delete it=It rained.\n")
	p.sees("It rained.")
	p.seesNo("rianed")
}

func TestTheOracleWaitsForThePlayersOwnDice(t *testing.T) {
	p := playSolo(t)
	p.follow("I roll my own dice", questionField+"=Is it locked?", "Doubtful")
	p.sees("Roll a d20", "For the oracle")
	p.write("21\n")
	p.sees("has no face 21")
	p.write("14\n")
	p.sees("Is it locked? — Yes, but…")
	p.seesNo("Roll a d20")
	p.tap("Meet foes", "A fair fight")
	p.sees("For the kind of foe")
}

func TestTheSurvivalPromptIsAnsweredOnTheSoloScreenEvenInASmallWindow(t *testing.T) {
	p := playSolo(t)
	p.resize(900, 600)
	p.seesNo("Damage")
	p.follow("Sheet", "Hit points > =40\n")
	p.rolls(7, 18)
	p.tap("Spend 1 Valor to survive", "Fight on", "Oracle")
	p.sees("7/23 hit points", "3/4 Valor", "Not yes or no")
	if right := position(p.find("Not yes or no").widget).X + p.find("Not yes or no").widget.Size().Width; right > 900 {
		t.Errorf("the oracle reaches to %v", right)
	}
}

func TestASearchFindsOldEntriesAndShowsThemInPlace(t *testing.T) {
	p := playSolo(t)
	p.follow("Begin a scene…", titleField+"=The ford\n", storyField+"=Éloi hid the key.\n", storyField+"=Then it rained.\n")
	for range 40 {
		p.must(p.shell.ui.Campaign.AddNote("Another mile."))
	}
	p.seesNo("hid the key")
	p.menu("Find")
	p.write("KEY eloi")
	p.sees("Éloi hid the key.")
	p.seesNo("Then it rained.")
	p.tap("Show")
	p.sees("Éloi hid the key.", "Then it rained.", "Newer entries")
	p.tap("Scenes", "The latest entry")
	p.seesNo("Then it rained.")
	p.tap("Scenes", "Scene 1: The ford")
	p.sees("Then it rained.")
	p.follow("Scenes", "Search…", "Search=dragon")
	p.sees("Nothing in the journal matches.")
}

func TestAFaultyTableIsReportedWithItsLineAndNothingTypedIsLost(t *testing.T) {
	p := playSolo(t)
	p.follow("Tables", "Add tables", "Paste or type…", "What is it a table of?=Weather", pasteField+"=1-3 Rain\n3-6 Fog", "Keep")
	p.sees("Line 2: 3–6 overlaps 1–3 on line 1.", "1-3 Rain")
	p.follow(pasteField+"=1-3 Rain\n4-6 Fog", "Keep")
	listed, err := p.library.Tables()
	p.must(err)
	equal(t, "the table", listed[0].Name+": "+listed[0].Summary, "Weather: d6, 2 entries")
}

func TestAMomentumHeroEarnsOneValorForAScene(t *testing.T) {
	p := playMomentum(t, "1")
	name := p.saved("").Name()
	p.follow("Solo", name, "Begin a scene…", titleField+"=Talk\n", "Next scene…", titleField+"=Blows\n")
	equal(t, "Valor after a scene", p.saved("").Character.Valor.Points, 2)
	p.follow("Meet foes", "From the bestiary…", foeSearch+"=ogre\n")
	p.rolls(20, 1)
	p.tap("Roll initiative", "End…")
	p.sees("End the encounter first.")
	p.follow("End", "End…", "End the scene")
	equal(t, "Valor after a scene with a fight", p.saved("").Character.Valor.Points, 3)
}

func TestAnotherAdventureLeavesTheFirstToGoOnWithAndHalfANoteIsKept(t *testing.T) {
	p := playSolo(t)
	p.fill(storyField, "Half a thou")
	p.restart()
	p.tap("Solo", "Adventure", "Another adventure…", "Ninth Bell")
	p.sees("structural points")
	p.seesNo("Half a thou")
	p.tap("Adventure", "Another adventure…", "The tale of Brannoch Vale")
	p.sees("Half a thou")
}

func TestAThemeChosenInSoloReachesThePlayScreen(t *testing.T) {
	p := playSolo(t)
	p.menu("Light theme")
	p.tap("Play")
	for _, s := range p.widgets() {
		if field, is := s.widget.(*widgets.Entry); is && !field.MultiLine {
			box := test.WidgetRenderer(field).Objects()[0].(*canvas.Rectangle)
			equal(t, "the colour of the field "+s.text(), box.FillColor, theme.Color(theme.ColorNameInputBackground))
		}
	}
}

func TestTheDeadAreOfferedNeitherAsHeroesNorAsCompanions(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Hit points > =40\n", "Accept death", "Close the book", "Solo")
	equal(t, "dead", p.saved("").Character.Dead, true)
	p.seesNo("Brannoch Vale")
	p.tap("Ninth Bell", "Adventure", "Bring a companion…")
	p.seesNo("Brannoch Vale")
}
