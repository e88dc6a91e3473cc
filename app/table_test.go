package app

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
)

// gatherParty makes a campaign of the three ready-made characters and a Momentum one.
var gatherParty = []string{
	"Brannoch Vale",
	"Roster", "Ready-made", "Isaude Thornlight, Changeling Wishsinger 2 / Thief 1", "Edit…", "Valor > =0\n",
	"Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4",
	"Create", "What are they called?=Maren", "Human", "Roll the rest for me", "Class", "Priest", "Bane or boon", "Neither", "Valor", "Momentum Valor", "Review", "Begin play",
	"Table", "Start a campaign", "Name > =The Salt Road\n",
	"Add", "Brannoch Vale, Paladin 3", "Add", "Isaude Thornlight, Wishsinger 2 / Thief 1", "Add", "Ninth Bell, Protector 4", "Add", "Maren, Priest 1",
	"Fight", "The players roll", "No one rolls", "Party",
}

const foeSearch = "Search, or 3 goblins"

func playAtTable(t *testing.T) *player {
	p := newPlayer(t)
	p.follow(gatherParty...)
	return p
}

func (p *player) meetOgre() {
	p.t.Helper()
	p.rolls(18, 12, 9, 6, 15)
	p.follow("Fight", "Begin an encounter…", foeSearch+"=bridge ogre\n\n")
}

func TestOneUndoReversesAStepForEveryoneAlsoAfterARestart(t *testing.T) {
	p := playAtTable(t)
	p.tap("Long rest")
	p.restart()
	p.tap("Maren", "Undo")
	for _, name := range []string{"brannoch", "isaude", "ninth", "maren"} {
		equal(t, name+"'s days", p.saved(name).Character.Calendar.Days, 0)
	}
	p.tap("Table", "Redo")
	p.sees("Day 2")
	equal(t, "days", p.saved("ninth").Character.Calendar.Days, 1)
}

func TestUndoAtTheTableTakesBackAMembersLaterStepFirst(t *testing.T) {
	p := playAtTable(t)
	p.tap("Long rest")
	p.more("Brannoch Vale")
	p.tap("Open in play")
	p.takeDamage("2")
	p.tap("Table", "Undo")
	p.sees("Hit points 23/23", "Day 2")
	p.tap("Undo")
	p.sees("Day 1")
}

func TestAStepThatCouldNotBeWrittenWholeIsFinishedAtTheNextStart(t *testing.T) {
	p := playAtTable(t)
	p.must(os.Chmod(p.file("ninth"), 0o400))
	p.tap("Long rest")
	p.sees("Not saved")
	equal(t, "the blocked member's days", p.saved("ninth").Character.Calendar.Days, 0)
	p.must(os.Chmod(p.file("ninth"), 0o600))
	p.launch()
	for _, name := range []string{"brannoch", "isaude", "ninth", "maren"} {
		equal(t, name+"'s days", p.saved(name).Character.Calendar.Days, 1)
	}
	p.tap("Table")
	p.sees("Day 2")
}

func TestFoesAskForTheirDiceByHandToo(t *testing.T) {
	p := playAtTable(t)
	p.follow("Fight", "No one rolls", "Everyone rolls", "Bestiary", "Carrion Hound > Fight")
	p.sees("For the initiative of Brannoch Vale.")
	p.write("1\n2\n3\n4\n20\n")
	p.pick("Brannoch Vale")
	p.tap("Bite > Attack")
	p.write("18\n4\n")
	equal(t, "hit points", p.saved("brannoch").Body.Current, 18)
}

func TestNPCsAreGeneratedOutsideTheRoster(t *testing.T) {
	p := playAtTable(t)
	p.follow("NPCs", "Generate NPCs…", "How many > =101\n")
	p.sees("must be from 1 to 100, not 101")
	p.follow("Any race", "Dwarf", "Any class", "Thief", "Level > =3", "How many > =6\n")
	p.sees("Made 6 NPCs", "Dwarf Thief 3")
	p.tap("Dwarf Thief 3")
	p.seesNo("Pass Dodge")
	p.tap("Roster")
	p.sees("4 characters")
}

func TestACampaignTravelsAsOneFileAndFindsItsMembersByID(t *testing.T) {
	from := playAtTable(t)
	from.follow("NPCs", "Generate NPCs…", "Generate")
	from.must(os.Rename(from.file("maren"), filepath.Join(from.library.Folder, "renamed"+format.Extension)))
	exported := filepath.Join(t.TempDir(), "ours"+format.CampaignExtension)
	err := from.library.ExportCampaign(from.shell.ui.Campaign.Campaign, exported)
	from.must(err)

	p := newPlayer(t)
	p.shell.drop([]fyne.URI{storage.NewFileURI(exported)})
	p.jobs.Wait()
	p.tap("Party", "Long rest")
	p.sees("The Salt Road", "Day 2", "Maren")
	p.seesNo("Missing")
}

func TestADeletedMemberShowsAsMissingAndACampaignComesBackFromTheBin(t *testing.T) {
	p := playAtTable(t)
	p.tap("Roster", "More", "Move to the bin", "Table")
	p.sees("Brannoch Vale|Missing")
	p.tap("Campaign", "Move to the bin")
	p.sees("Gather a party")
	p.tap("Open", "Restore The Salt Road")
	p.sees("Day 1", "Maren")
}

func TestAMembersOwnValorButtonsAreAtTheTable(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.follow("Party", "Award…", "Award Valor > =2\n", "Maren", "Action points > =3\n", "Guard", "Fight", "Bridge Ogre", "Club > Attack")
	// The ogre hits on 10 or more, and must now do so with both dice.
	p.sees("Maren, 30.2%")
}

func TestTheCardSaysWhatAStepDidToEachMember(t *testing.T) {
	p := playAtTable(t)
	p.tap("Game night")
	p.sees("|A game night began|Maren: Valor 1 → 2|")
	p.tap("Campaign", "House rules…", "The ambidextrous get the extra Valor", "Review…", "Apply")
	p.sees("3 members: Nothing on the sheet changes. Ninth Bell: Maximum Valor 4 → 5")
}

func TestWhoeverActsOutOfTurnGetsTheKill(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.tap("Maren")
	p.sees("Maren|Out of turn")
	p.tap("Brannoch’s Longsword", "Maren strikes")
	p.hurt("Bridge Ogre", "30")
	p.sees("Bridge Ogre took 30 damage and fell", "Slain by Maren")
	p.tap("Next turn")
	p.seesNo("Out of turn")
}

func TestAPartySheetIsNamedForItsCampaign(t *testing.T) {
	p := playAtTable(t)
	p.tap("Print the night", "Party", savePDF)
	equal(t, "the file", filepath.Base(p.viewed[0]), "the-salt-road-party.pdf")
}

func TestAMemberIsFoundInARosterTooLongForAMenu(t *testing.T) {
	p := newPlayer(t)
	for range 9 {
		for _, sample := range session.Samples() {
			_, err := sample.AddTo(p.library)
			p.must(err)
		}
	}
	p.follow("Table", "Start a campaign", "Name > =The Salt Road\n", "Add", "Find in the roster…", "Type part of a name=ninth\n")
	equal(t, "the member", p.savedCampaign().Members[0].Name, "Ninth Bell")
}
