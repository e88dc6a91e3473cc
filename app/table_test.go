package app

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"unbowed/app/internal/store"
	"unbowed/rules/sheet"
)

// gatherParty makes a campaign of the three ready-made characters and a Momentum one.
var gatherParty = []string{
	"Brannoch Vale",
	"Roster", "Ready-made", "Isaude Thornlight, Changeling Wishsinger 2 / Thief 1", "Edit…", "Valor > =0\n",
	"Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4",
	"Create", "What are they called?=Maren", "Human", "Roll the rest for me", "Class", "Priest", "Bane or boon", "Neither", "Valor", "Momentum Valor", "Review", "Begin play",
	"Table", "Start a campaign", "Name > =The Salt Road\n",
	"Add", "Brannoch Vale, Paladin 3", "Add", "Isaude Thornlight, Wishsinger 2 / Thief 1", "Add", "Ninth Bell, Protector 4", "Add", "Maren, Priest 1",
}

func playAtTable(t *testing.T) *player {
	p := newPlayer(t)
	p.follow(gatherParty...)
	return p
}

func (p *player) meetOgre() {
	p.t.Helper()
	p.rolls(18, 12, 9, 6, 15)
	p.follow("Begin an encounter…", "Bridge Ogre > =1\n")
}

func TestAFourCharacterFightWithADeathAndAMaimingNeedsNoOtherScreen(t *testing.T) {
	p := playAtTable(t)
	p.tap("Game night")
	p.meetOgre()
	p.sees("Round 1: Brannoch Vale", "Attack 60%")
	p.rolls(9, 8)
	p.tap("Attack", "Next turn")
	p.sees("Hit points 14/24", "Round 1: Bridge Ogre")

	p.rolls(14, 3)
	p.tap("Encounter > Maren > Attack", "Guard for 3 Valor")
	p.sees("Bridge Ogre is about to hit Maren", "It costs 3 Valor, and you have 2")
	p.tap("Enemy reroll for 2 Valor")
	p.sees("Bridge Ogre missed Maren")
	p.follow("Encounter > Ninth Bell > damage=9\n", "Encounter > Brannoch Vale > damage=25\n")
	p.sees("Brannoch Vale: Incapacitated")
	p.rolls(6, 4, 7)
	p.tap("Spend 1 Valor to survive", "Roll on the Maiming table")
	p.follow("Encounter > Isaude Thornlight > damage=40\n")
	p.sees("Isaude Thornlight: Dead", "Brannoch Vale: Saw a comrade die")
	equal(t, "the witness's Valor", p.saved("brannoch").Character.Valor.Points, 4)

	p.tap("Next turn", "Next turn", "Next turn")
	p.sees("Round 2: Brannoch Vale", "Attack 50%")
	p.follow("Encounter > Bridge Ogre > damage=14\n", "End encounter")
	p.sees("Brannoch Vale: Slew a foe of 5 hit dice", "Lost an Eye", "No encounter is running")
	equal(t, "Isaude", p.saved("isaude").Status, sheet.Dead)
	equal(t, "the Construct's damage", p.saved("ninth").Character.RoundDamage, 0)
	equal(t, "Momentum Valor", p.saved("maren").Character.Valor.Points, 1)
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
	p.sees("Day 2 · 4 members")
	equal(t, "days", p.saved("ninth").Character.Calendar.Days, 1)
}

func TestUndoAtTheTableTakesBackAMembersLaterStepFirst(t *testing.T) {
	p := playAtTable(t)
	p.tap("Long rest", "Brannoch Vale", "Open in play")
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
	p.follow("Play", "I roll my own dice", "Table", "Foes", "Carrion Hound > Fight")
	p.sees("For the initiative of Brannoch Vale.")
	p.write("1\n2\n3\n4\n20\n")
	p.tap("Encounter > Brannoch Vale > Attack")
	p.write("18\n4\n")
	equal(t, "hit points", p.saved("brannoch").Body.Current, 18)
}

func TestNPCsAreGeneratedOutsideTheRoster(t *testing.T) {
	p := playAtTable(t)
	p.follow("NPCs", "Generate NPCs…", "How many > =101\n")
	p.sees("must be from 1 to 100, not 101")
	p.follow("Any race", "Dwarf", "Any class", "Thief", "Level > =3", "How many > =6\n")
	p.sees("Made 6 NPCs", "Dwarf Thief 3")
	p.tap("Open")
	p.seesNo("Pass Dodge")
	p.tap("Roster")
	p.sees("4 characters")
}

func TestAFoeOfOnesOwnIsKeptForLater(t *testing.T) {
	p := playAtTable(t)
	p.follow("Foes", "New foe…", "Name > =Marsh Troll", "Hit dice > =4", "Damage > =2d4\n")
	p.restart()
	p.follow("Table", "Foes", "Marsh Troll > Fight")
	p.sees("Marsh Troll|Hit points 6/6")
}

func TestACampaignTravelsAsOneFileAndFindsItsMembersByID(t *testing.T) {
	from := playAtTable(t)
	from.follow("NPCs", "Generate NPCs…", "Generate")
	from.must(os.Rename(from.file("maren"), filepath.Join(from.library.Folder, "renamed"+store.Extension)))
	exported := filepath.Join(t.TempDir(), "ours"+store.CampaignExtension)
	err := from.library.ExportCampaign(from.shell.ui.Campaign.Campaign, exported)
	from.must(err)

	p := newPlayer(t)
	p.shell.drop([]fyne.URI{storage.NewFileURI(exported)})
	p.jobs.Wait()
	p.tap("NPCs", "Long rest")
	p.sees("The Salt Road", "Day 2 · 4 members", "Maren")
	p.seesNo("Missing")
}

func TestADeletedMemberShowsAsMissingAndACampaignComesBackFromTheBin(t *testing.T) {
	p := playAtTable(t)
	p.tap("Roster", "More", "Move to the bin", "Table")
	p.sees("Brannoch Vale|Missing")
	p.tap("Campaign", "Move to the bin")
	p.sees("Gather a party")
	p.tap("Open", "Restore The Salt Road")
	p.sees("Day 1 · 4 members")
}

func TestAMembersOwnValorButtonsAreAtTheTable(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.follow("Award…", "Award Valor > =2\n", "Maren", "Action points > =3\n", "Guard", "Encounter", "Encounter > Bridge Ogre")
	// The ogre hits on 10 or more, and must now do so with both dice.
	p.sees("Maren|Vitality 8/8 · Health 10/10 · armor class 14|Attack 30.3%")
}

func TestTheCardSaysWhatAStepDidToEachMember(t *testing.T) {
	p := playAtTable(t)
	p.tap("Game night")
	p.sees("|A game night began|Maren: Valor 1 → 2|")
	p.tap("House rules…", "The ambidextrous get the extra Valor", "Review…", "Apply")
	p.sees("3 members: Nothing on the sheet changes. Ninth Bell: Maximum Valor 4 → 5")
}

func TestActingOutOfTurnStillShowsWhoseTurnItIs(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.tap("Encounter > Maren")
	p.sees("Out of turn: Maren", "Brannoch Vale, whose turn it is")
	p.fill("Encounter > Bridge Ogre > damage", "30\n")
	p.sees("Bridge Ogre took 30 damage and fell")
	p.tap("Next turn")
	p.seesNo("whose turn it is")
}

func TestAPartySheetIsNamedForItsCampaign(t *testing.T) {
	p := playAtTable(t)
	p.tap("Peace… > Print", savePDF)
	inOrder(t, filepath.Base(p.viewed[0]), "party-the-salt-road-", ".pdf")
}
