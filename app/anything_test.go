package app

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/tables"
)

// seek types some words into the search of everything, and takes the first row.
func (p *player) seek(typed string) {
	p.t.Helper()
	p.chord(fyne.KeyK)
	p.write(typed + "\n")
}

// strike presses a key that is no shortcut, as the real driver passes it on.
func (p *player) strike(key fyne.KeyName) { p.hold(key, func() {}) }

// hold keeps a key down while something happens.
func (p *player) hold(key fyne.KeyName, meanwhile func()) {
	event := &fyne.KeyEvent{Name: key}
	if focused, has := p.window.Canvas().Focused().(desktop.Keyable); has {
		focused.KeyDown(event)
		defer focused.KeyUp(event)
	} else {
		p.shell.keyDown(event)
	}
	p.jobs.Wait()
	meanwhile()
}

func (p *player) wrote(story session.Story, words string) {
	p.t.Helper()
	for line := range story.Timeline() {
		if strings.Contains(line.Sentences(), words) {
			return
		}
	}
	p.t.Fatalf("the journal has no %q:\n%s", words, p.page())
}

func (p *player) title(want string) {
	p.t.Helper()
	equal(p.t, "the title", p.window.Title(), want+" – Unbowed")
}

func TestFindAnythingRollsSavesAndChecksAndPressesButtonsOnAnyTab(t *testing.T) {
	p := playBrannoch(t)
	p.chord(fyne.KeyK)
	p.write("human paladin")
	p.sees("|Brannoch Vale|Human Paladin 3|Play|")
	p.press(fyne.KeyEscape)
	p.seek("aura")
	p.wrote(p.shell.hero(), "Aura save")
	p.seek("wisdom")
	p.wrote(p.shell.hero(), "Wisdom check")
	p.seek("slew")
	p.sees("The killing blow")
	p.press(fyne.KeyEscape)
	p.seek("adjust")
	equal(t, "the tab", p.shell.play.Tabs().Current(), "Status")
	equal(t, "a form is open", p.window.Canvas().Overlays().Top() != nil, true)
}

func TestLookingUpAnInjuryDoesNotDealIt(t *testing.T) {
	p := playBrannoch(t)
	p.seek("concussion")
	p.title("Rules")
	equal(t, "the injuries", len(p.saved("").Injuries), 0)
}

func TestFindAnythingOpensAPageByAWordOfItAndACharacterByName(t *testing.T) {
	p := playBrannoch(t)
	p.writePage("Person", "Osk", "He keeps the ferry. He owes us a lantern-glass.")
	p.tap("Actions")
	p.chord(fyne.KeyK)
	p.write("owes us")
	p.sees("|Osk|He owes us a lantern-glass|")
	p.press(fyne.KeyReturn)
	p.sees("|Osk|Person|Back|He keeps the ferry.")
	p.tap("Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4", "Roster")
	p.seek("brann")
	equal(t, "the characters", len(p.library.List().Entries), 2)
	p.seek("ninth")
	p.title("Ninth Bell")
}

func TestFindAnythingFindsAWordOfTheJournalAndOfTheSheetsNotes(t *testing.T) {
	p := playBrannoch(t)
	p.follow(journalField+"=The key is under the quern.\n", "Story", "Notes > =Owes the miller", "Actions")
	p.chord(fyne.KeyK)
	p.write("quern")
	p.sees("|In the journal|The key is under the quern|")
	p.press(fyne.KeyEscape)
	p.seek("owes miller")
	equal(t, "the tab", p.shell.play.Tabs().Current(), "Story")
}

func TestFindAnythingRollsATableIntoTheOpenJournal(t *testing.T) {
	p := playSolo(t)
	p.follow("Tables", "Add tables", "Paste or type…", pasteField+"="+riverTables, "Keep")
	name := tables.Read("", riverTables).Tables[0].Name
	p.seek(name)
	p.wrote(p.shell.ui.Campaign, name)
	p.tap("Play")
	p.seek(name)
	p.wrote(p.shell.hero(), name)
}

func TestFindAnythingActsInSoloAndAtTheTableWithoutLeaving(t *testing.T) {
	p := playSolo(t)
	p.seek("dodge save")
	p.wrote(p.shell.ui.Campaign, "Dodge save")
	p.seek("meet someone")
	p.wrote(p.shell.ui.Campaign, "Met ")
	p.seek("doubtful")
	p.wrote(p.shell.ui.Campaign, "Oracle, doubtful")
	p.title("Solo")

	p = playAtTable(t)
	p.tap("Maren", "Notebook")
	p.seek("strength check")
	p.wrote(p.shell.ui.Campaign, "Strength check")
	p.seek("generate")
	p.sees("How many")
	p.title("Table")
}

func TestSavesAndEndRoundHaveKeysThatWorkWhileTyping(t *testing.T) {
	p := playBrannoch(t)
	p.seek("blessing")
	p.chord(fyne.KeyJ)
	p.write("half a note")
	p.strike(fyne.KeyF2)
	p.wrote(p.shell.hero(), "Health save")
	p.strike(view.EndRoundKey)
	equal(t, "the blessing's rounds", p.saved("").Character.Conditions[0].Lasts.Rounds, 5)
	p.holds(journalField, "half a note")
	p.point("Dodge 10+")
	p.sees(". F1|")
	p.menu("Keyboard shortcuts")
	p.sees("F1 to F8", "|F9|End round|")
	p.strike(view.EndRoundKey)
	equal(t, "its rounds after the key behind a dialog", p.saved("").Character.Conditions[0].Lasts.Rounds, 5)
}

func TestASavesKeyRollsForTheHeroInSoloAndForThosePickedAtTheTable(t *testing.T) {
	p := playSolo(t)
	p.strike(fyne.KeyF1)
	p.wrote(p.shell.ui.Campaign, "Dodge save")

	p = playAtTable(t)
	p.tap("Fight")
	p.pick("Maren")
	p.strike(fyne.KeyF3)
	p.wrote(p.shell.ui.Campaign, "Aura save")
}

func TestTheProgramReopensWhereItWasLeft(t *testing.T) {
	p := playSolo(t)
	for _, spot := range []struct{ place, title, tab string }{{"Solo", "Solo", "Tables"}, {"Play", "Brannoch Vale", "Gear"}, {"Table", "Table", "Bestiary"}} {
		p.tap(spot.place, spot.tab)
		p.reopen()
		p.title(spot.title)
		equal(t, "the tab", p.shell.current.(tabbed).Tabs().Current(), view.Tab(spot.tab))
	}
	p.tap("Rules")
	p.reopen()
	p.title("Rules")
	p.tap("Roster")
	p.reopen()
	p.sees("1 character")
}

func TestTheProgramOpensOnTheRosterOnceTheCharacterIsGone(t *testing.T) {
	p := playBrannoch(t)
	p.must(os.Remove(p.file("")))
	p.launchWhereLeft()
	p.sees("Make your first character")
	p.seesNo("brannoch")
}

func TestANightIsPlayedByKeyboardAlone(t *testing.T) {
	p := playBrannoch(t)
	before := p.saved("").Character
	p.seek("blessing")
	p.seek("longsword")
	p.strike(fyne.KeyF1)
	p.strike(view.EndRoundKey)
	p.chord(fyne.KeyG)
	p.write("9\n")
	equal(t, "the hit points missing", p.saved("").Body.Missing(), 9)
	p.rolls(4, 3)
	p.seek("healing potion")
	equal(t, "those missing after a potion of 2d4+2", p.saved("").Body.Missing(), 0)
	p.seek("add gear")
	p.write("dagger\n")
	p.press(fyne.KeyEscape)
	equal(t, "the daggers", p.item("Dagger").Quantity, 1)
	p.seek("add notebook")
	p.write("Osk\n")
	p.seek("osk")
	p.enter("Back")
	equal(t, "the focus after the page", p.inFocus(), notebookField)
	p.seek("gain experience")
	p.write("900\n")
	equal(t, "the experience gained", p.saved("").Character.Experience-before.Experience, 900)
	p.chord(fyne.KeyJ)
	p.write("We slept in the mill.\n")
	p.seek("rest")
	p.press(fyne.KeyReturn)
	equal(t, "the days passed", p.saved("").Character.Calendar.Days-before.Calendar.Days, 1)
	for _, told := range []string{"Longsword", "Dodge save", "We slept in the mill."} {
		p.wrote(p.shell.hero(), told)
	}
}

func TestFindAnythingTicksABoxAndGoesToAField(t *testing.T) {
	p := playBrannoch(t)
	p.seek("own dice")
	equal(t, "own dice", p.shell.ui.Session.OwnDice, true)
	p.tap("Gear")
	p.seek("bonus")
	p.write("+2")
	p.holds("Bonus", "+2")
}

func TestFindAnythingInTheWizardOpensItsStepsAndPicksTheFirstClass(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Create", "What are they called?=Maren", "Human", "Roll the rest for me")
	p.seek("class")
	p.sees("Looking for a Wizard?")
	p.seek("mathem")
	choices := p.shell.wizard.Choices
	equal(t, "the classes", string(choices.Class+"/"+choices.SecondClass), "mathematician/")
	p.seek("longsword")
	equal(t, "it leads to the character in play", p.shell.current == screen(p.shell.play), false)
}
