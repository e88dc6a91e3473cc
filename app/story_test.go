package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"unbowed/rules/sheet"
)

const (
	riverTables    = "# River\n- 2d4 geese in [[Weather]]\n- A drowned cart in [[Weather]]\n# Weather\n- fog\n- sleet"
	firstParagraph = "The bell is gone, and the mud is full of cart tracks. I ask Osk, who has *not* slept, and he only points at the **river**. Who would steal a bell?"
)

// playAdventure plays five scenes with two fights, whatever the dice say. The player is the one to look at.
func playAdventure(p *player, follow func(...string)) {
	follow("Start a solo adventure", "Adventure", "Play by moves", storyField+"="+firstParagraph+"\n", storyField+"=?likely Are the tracks fresh?\n")
	follow("Tables", "Add tables", "Paste or type…", pasteField+"="+riverTables, "Keep", storyField+"=/river\n")
	follow(storyField+"=We take the towpath while the light holds.\n", "People")
	follow("Next scene…", "At a cost", titleField+"=The towpath\n", "Adventure", "Bring a companion…", "Ninth Bell")
	follow(storyField+"=Something moves in the reeds.\n", "Meet foes", "A fair fight")
	fightItOut(p, follow)
	follow("Next scene…", "It went well", titleField+"=The lock-keeper's house\n", storyField+"=Nobody answers, but the kettle is warm.\n")
	follow("Next scene…", "It went badly", titleField+"=The foundry yard\n", storyField+"=They have lit the furnace.\n")
	follow("Meet foes", "From the bestiary…", foeSearch+"=2 goblin skirm\n", "Roll initiative")
	fightItOut(p, follow)
	follow("Next scene…", "It went well", titleField+"=The long way home\n", "End…", "How did it come out?=The bell goes home.\n")
}

func fightItOut(p *player, follow func(...string)) {
	game := p.shell.ui.Campaign
	for range 200 {
		fight := game.State().Encounter
		actor := game.Member(fight.Turn.Member)
		switch question := game.Question(); {
		case question.Kind != "":
			follow(question.Answers[len(question.Answers)-1].Label)
		case fight.Won():
			follow("End", "Share and end")
			return
		case actor == nil || actor.Sheet.Status != sheet.OK:
			follow("Next turn")
		default:
			for _, foe := range fight.Foes {
				if foe.Left > 0 {
					follow("Next turn > "+foe.Name+" > Armor", actor.Sheet.Attacks()[0].Name+" > Attack")
					break
				}
			}
			if !game.State().Encounter.Won() {
				follow("Next turn")
			}
		}
	}
	p.t.Fatalf("the fight never ended:\n%s", p.page())
}

func TestAFiveSceneAdventureIsPlayedOnOneScreenAndReadAsABook(t *testing.T) {
	p := newPlayer(t)
	playAdventure(p, p.follow)
	p.restart()
	p.tap("Solo")
	p.sees("Where things stood: Scene 5")
	p.tap("Adventure", "Export…", "As Markdown, with the mechanics", "Adventure", "Export…", "As a book")
	markdown, err := os.ReadFile(p.exported(".md"))
	p.must(err)
	inOrder(t, string(markdown), "# The tale of Brannoch Vale", "\n## Scene 1: ", "who has *not* slept", "> [!note]- Are the tracks fresh?", "Weather: d2",
		"\n## Scene 2: ", "The encounter ended", "\n## Scene 4: ", "The encounter ended", "\n## Scene 5: ", "\nThe bell goes home.\n", "\n## Brannoch Vale", "\n## Ninth Bell")
	if _, err := exec.LookPath("pdftotext"); err == nil {
		printed, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", p.exported(".pdf"), "-").Output()
		p.must(err)
		inOrder(t, string(printed), "The tale of Brannoch Vale", "\f", "Contents", "\f", "cart tracks", "the kettle is warm", "The bell goes home.", "\f", "Longsword")
	}
}

func TestMechanicsOpenToTheirDetailsAndOneSwitchHidesThem(t *testing.T) {
	p := playSolo(t)
	p.rolls(9)
	p.follow(storyField+"=?likely Is it locked?\n", storyField+"=I *force* it.\n")
	p.seesNo("d20 [9]")
	p.tap("Is it locked? — Yes, but…")
	p.sees("Oracle, likely: d20 [9]")
	p.tap("Scenes", "Mechanics")
	p.seesNo("Is it locked?")
	p.sees("force")
	p.seesNo("*")
}

func TestWhatStartsLikeDiceAndIsNotCanBeKeptAsANote(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField + "=2d6++\n")
	p.sees("after “2d6+”, a number or dice must come")
	p.tap("Keep as a note")
	journal := p.shell.ui.Campaign.Book.Journal
	equal(t, "the note", journal[len(journal)-1].Detail, "2d6++")
}

func TestRepeatsAndFudgeDiceWaitForRealDiceAcrossARestart(t *testing.T) {
	p := playSolo(t)
	p.follow("I roll my own dice", storyField+"=2#dF+d10\n")
	p.sees("Roll a dF")
	p.write("-\n0\n")
	p.restart()
	p.follow("Solo", "dF > =0\n4\n")
	p.sees("Rolled 9, 4")
}

func TestAPersonAndAQuestAreMadeFromALineAndListWhereTheyAppear(t *testing.T) {
	p := playSolo(t)
	const line = "I wake Osk. Who rang?"
	p.follow(storyField+"=# The ford\n", storyField+"="+line+"\n", storyField+"=The kiosk is shut.\n")
	p.more(line)
	p.tap("Add Osk to the people")
	p.more(line)
	p.tap("Make a quest of it", "People")
	equal(t, "the quest", p.savedCampaign().SoloGame().Quests()[0].Title, "Who rang?")
	p.tap("Tables > Osk", "Where it appears…")
	p.sees("|Scene 1: The ford|" + line)
	p.seesNo("kiosk")
}

func TestAnInterruptedSceneIsOfferedAgain(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField+"=# The ford\n", "Next scene…", "It went badly")
	p.sees("Strained: the scene that you expect is altered 25% of the time, and interrupted 30%.")
	p.rolls(6, 1)
	p.follow(titleField + "=The mill\n")
	p.sees("Scene 2: Someone got here first", "Tension: Uneasy")
	p.tap("Next scene…")
	p.sees("The mill")
}

func TestADroppedFolderIsPreviewedKeptAndRolledOnAtTheTable(t *testing.T) {
	p, folder := playSolo(t), t.TempDir()
	p.must(os.WriteFile(filepath.Join(folder, "river.md"), []byte(riverTables), 0o600))
	p.must(os.WriteFile(filepath.Join(folder, "torn.txt"), []byte("1-2 Oak\n4 Ash"), 0o600))
	p.shell.drop([]fyne.URI{storage.NewFileURI(folder)})
	p.jobs.Wait()
	p.sees("2 tables read, 1 skipped", "torn.txt: line 2", "1: 2d4 geese")
	p.tap("Keep", "Table", "Campaign", "Roll on a table…")
	p.more("Weather")
	p.tap("Favourite")
	inOrder(t, p.page(), "Weather", "River")
	p.rolls(1, 3, 4, 2)
	p.tap("River")
	p.sees("7 geese in sleet")
}

func TestASoloGameOfTheFirstReleaseOpensWithItsTablesAndWithoutTension(t *testing.T) {
	p := newPlayer(t)
	_, err := p.library.Unarchive(filepath.Join("internal", "store", "testdata", "version-1-solo.zip"))
	p.must(err)
	p.restart()
	p.tap("Solo")
	p.sees("Scene 2: A ferry stuck in midstream", "The bell goes home.", "Tension: off", "Open: Repay the ferryman", "2 of 6")
	p.rolls(5, 1, 2)
	p.tap("Tables", "On the river", "Oracle")
	p.sees("|3 geese|")
	p.follow("Begin a scene…", titleField+"=The mill\n")
	p.seesNo("As expected")
	p.tap("Tension: off", "Turn tension on")
	p.sees("Scene 4: The mill", "Tension: Uneasy")
}

func TestFoesWaitOverAFelledHeroAndOneUndoTakesBackTheirTurns(t *testing.T) {
	p := playSolo(t)
	p.follow("Sheet", "Hit points > =22\n", "Meet foes", "From the bestiary…", foeSearch+"=2 goblin skirm\n")
	p.rolls(20, 5, 4)
	p.tap("Roll initiative")
	p.rolls(19, 2)
	p.tap("Next turn")
	p.sees("Goblin Skirmisher 1 dealt 2 damage")
	p.tap("Put away")
	p.sees("Round 1: Goblin Skirmisher 1", "Spend 1 Valor to survive")
	p.tap("Undo")
	p.sees("Round 1: Brannoch Vale", "1/23 hit points")
	p.tap("Redo")
	p.rolls(7, 18, 1)
	p.tap("Spend 1 Valor to survive", "Fight on")
	p.sees("Goblin Skirmisher 2 missed", "Round 2: Brannoch Vale")
}
