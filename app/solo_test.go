package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
)

const (
	storyField    = "Write what happens, or roll 2d6+1"
	questionField = "Ask a question, or just think it"
	titleField    = "Where are you, or what is at stake?"
	pasteField    = "One entry a line, with or without ranges"
)

// beat is a moment of the adventure: the dice, the moves, and what they bring. FOE stands for the foe's name.
type beat struct {
	rolls       []int
	steps, sees []string
	picture     string
}

var soloAdventure = []beat{
	{steps: []string{"Solo"}, sees: []string{"Play without a GM"}},
	{steps: []string{"Brannoch Vale"}, sees: []string{"23/23 hit points", "Unbowed's own design"}},
	{steps: []string{"Begin a scene…", titleField + "=The drowned chapel\n", storyField + "=The bell is gone, and the mud is full of cart tracks.\n"},
		sees: []string{"Scene 1: The drowned chapel", "full of cart tracks"}},
	{rolls: []int{9}, steps: []string{questionField + "=Are the tracks fresh?", "Likely"}, sees: []string{"Are the tracks fresh? — Yes, but…", "twist: 5%"}},
	{rolls: []int{33}, steps: []string{"Complication", "Threads", "A new thread=Who took the bell?\n", "A new thread=Repay the ferryman\n"},
		sees: []string{"The thing you want is in two pieces", "Threads 2"}},
	{steps: []string{"Clocks", "A new clock=The bell is melted down\n", "Tick"}, sees: []string{"|1 of 6|"}},

	{rolls: []int{9}, steps: []string{"Next scene…", "Begin"}, sees: []string{"Scene 2: A ferry stuck in midstream"}},
	{rolls: []int{70, 41}, steps: []string{"People", "Meet someone"}, sees: []string{"Met Osk|A ferryman who takes secrets"}},
	{steps: []string{"Prompts", "Add a table…", "What is it a table of?=On the river", pasteField + "=1-3 Fog\n4-5: 2d4 geese\n6. A drowned cart"},
		sees: []string{"Read as d6, 3 entries"}},
	{rolls: []int{4, 3, 4}, steps: []string{"Keep", "Roll"}, sees: []string{"|7 geese|"}},
	{rolls: []int{2, 1, 1}, steps: []string{"Clocks", questionField + "=Will he say where they went?\n"},
		sees: []string{"went? — No, and…", "Twist: time runs on", "|2 of 6|", "twist: 0%"}, picture: "solo"},

	{steps: []string{"Next scene…", titleField + "=The foundry yard\n"}},
	{rolls: []int{3, 18, 4}, steps: []string{"Meet a foe"}, sees: []string{"Round 1: Brannoch Vale", "Fen Lurker"}},
	{steps: []string{"Brannoch Vale > Armor", pickedAmount + "=6\n", "Brannoch Vale > Armor", "FOE > Armor", pickedAmount + "=40\n"}},
	{steps: []string{"End", "Share and end"}, sees: []string{"Oracle", "17/23 hit points", "The encounter ended"}},
	{steps: []string{"Threads", "Prompts > Who took the bell?", "End…", "How did it come out?=The bell goes home.\n"},
		sees: []string{"Thread closed: Who took the bell?", "Scene 3 ended", "Begin a scene…"}},
}

func (p *player) namingTheFoe(step string) string {
	if t := p.shell.ui.Campaign; t != nil {
		return strings.ReplaceAll(step, "FOE", t.State().Encounter.Foe(1).Name)
	}
	return step
}

func playSolo(t *testing.T) *player {
	p := newPlayer(t)
	p.tap("Solo", "Brannoch Vale")
	return p
}

func (p *player) savedCampaign() campaign.State {
	p.t.Helper()
	entries, _ := p.library.ListCampaigns()
	equal(p.t, "the number of campaigns", len(entries), 1)
	c, err := store.ReadCampaign(entries[0].Path)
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

func TestAThreeSceneSoloAdventureIsPlayedKeptAndExported(t *testing.T) {
	p := newPlayer(t)
	for _, b := range soloAdventure {
		p.rolls(b.rolls...)
		for _, step := range b.steps {
			p.follow(p.namingTheFoe(step))
		}
		p.sees(b.sees...)
	}
	equal(t, "the clock on disk", p.savedCampaign().Solo.Clocks[0].Filled, 2)
	p.restart()
	p.tap("Solo", "Export", "As Markdown", "Export", "As PDF")
	tale := []string{"The tale of Brannoch Vale", "Scene 1", "cart tracks", "Yes, but", "Scene 2", "7 geese", "Scene 3", "Took 6 damage", "The bell goes home."}
	markdown, err := os.ReadFile(p.exported(".md"))
	p.must(err)
	inOrder(t, string(markdown), tale...)
	inOrder(t, string(markdown), "\n## Scene 2: A ferry stuck in midstream")
	if _, err := exec.LookPath("pdftotext"); err == nil {
		printed, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", p.exported(".pdf"), "-").Output()
		p.must(err)
		inOrder(t, string(printed), tale...)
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

func TestOneUndoTakesBackTheOracleAndTheHeroInTurnAndLeavesNotes(t *testing.T) {
	p := playSolo(t)
	p.rolls(20, 3, 4)
	p.follow("Remote", "Hit points > =5\n", storyField+"=2d6+1\n", storyField+"=A close thing.\n")
	inOrder(t, p.page(), "Yes, and…", "Took 5 damage", "Rolled 8", "A close thing.")
	p.tap("Undo", "Undo")
	p.sees("23/23 hit points", "Yes, and…", "A close thing.")
	p.tap("Undo")
	p.seesNo("Yes, and…")
	p.tap("Redo")
	p.sees("Yes, and…")
}

func TestSoloUndoTakesTypedNotesInItsTurn(t *testing.T) {
	p := playSolo(t)
	p.rolls(20)
	p.follow("Hit points > =5\n", "Story", "Notes > =A rope", "Remote", "Undo")
	p.sees("A rope")
	p.seesNo("Yes, and…")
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
	p.follow("People", "Name, and who they are=Osk, a ferryman\n")
	p.sees("|Osk|A ferryman|")
	p.tapPencil("Prompts > A ferryman")
	p.follow("Name > =Old Osk", "Keep")
	equal(t, "the name", p.savedCampaign().Solo.People[0].Name, "Old Osk")
	p.follow("Threads", "A new thread=Find the bell\n")
	p.tapPencil("Prompts > Find the bell")
	p.tap("Remove")
	equal(t, "the threads", len(p.savedCampaign().Solo.Threads), 0)
	p.follow(storyField + "=It rianed.\n")
	p.tapPencil("It rianed.")
	p.follow("Edit the note > =It rained.", "Keep")
	p.sees("It rained.")
	p.seesNo("rianed")
}

// tapPencil clicks the wordless button just to the right of some words.
func (p *player) tapPencil(beside string) {
	p.t.Helper()
	words := p.find(beside)
	test.TapCanvas(p.window.Canvas(), p.reach(words).AddXY(words.widget.Size().Width/2+24, 0))
	p.jobs.Wait()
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
	p.tap("Meet a foe")
	p.write("1\n15\n3\n")
	p.sees("Round 1: Brannoch Vale")
	p.tap("Solo", "Back to the encounter")
	p.sees("Round 1: Brannoch Vale")
}

func TestTheSurvivalPromptIsAnsweredOnTheSoloScreenEvenInASmallWindow(t *testing.T) {
	p := playSolo(t)
	p.resize(900, 600)
	p.seesNo("Damage")
	p.follow("Character", "Hit points > =40\n", "Oracle")
	p.rolls(7, 18)
	p.tap("Spend 1 Valor to survive")
	p.sees("7/23 hit points", "3/4 Valor", "Unbowed's own design")
	if right := position(p.find("Not yes or no").widget).X + p.find("Not yes or no").widget.Size().Width; right > 900 {
		t.Errorf("the oracle reaches to %v", right)
	}
}

func TestASearchFindsOldEntriesAndShowsThemInPlace(t *testing.T) {
	p := playSolo(t)
	p.follow("Begin a scene…", titleField+"=The ford\n", storyField+"=Éloi hid the key.\n", storyField+"=Then it rained.\n")
	for range 40 {
		p.must(p.shell.ui.Campaign.Jot("Another mile."))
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
	p.fill("Search", "dragon")
	p.sees("Nothing in the journal matches.")
}

func TestAFaultyTableIsReportedWithItsLineAndNothingTypedIsLost(t *testing.T) {
	p := playSolo(t)
	p.follow("Add a table…", "What is it a table of?=Weather", pasteField+"=1-3 Rain\n3-6 Fog", "Keep")
	p.sees("Line 2: 3–6 overlaps 1–3 on line 1.", "1-3 Rain")
	p.follow(pasteField+"=1-3 Rain\n4-6 Fog", "Keep")
	equal(t, "the table", p.savedCampaign().Solo.Tables[0].Summary(), "d6, 2 entries")
}

func TestAMomentumHeroEarnsOneValorForAScene(t *testing.T) {
	p := playMomentum(t, "1")
	name := p.saved("").Name()
	p.follow("Solo", name, "Begin a scene…", titleField+"=Talk\n", "Next scene…", titleField+"=Blows\n")
	equal(t, "Valor after a scene", p.saved("").Character.Valor.Points, 2)
	p.tap("Meet a foe", "Solo", "End…")
	p.sees("End the encounter first.")
	p.follow("Back to the encounter", "End", "End…", "End the scene")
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
