package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/widgets"
)

// boxOfRow is where a row of the fight is ticked.
func (p *player) boxOfRow(name string) fyne.Position {
	p.t.Helper()
	const middleOfBox = 20
	at := p.reach(p.find(name + " > Armor"))
	return fyne.NewPos(position(p.list()).X+middleOfBox, at.Y)
}

// pick ticks some rows of the fight.
func (p *player) pick(names ...string) {
	p.t.Helper()
	for _, name := range names {
		test.TapCanvas(p.window.Canvas(), p.boxOfRow(name))
		p.jobs.Wait()
	}
}

// hurt deals damage to one fighter.
func (p *player) hurt(name, amount string) {
	p.t.Helper()
	p.tap(name + " > Armor")
	if strings.Contains(p.page(), "|on nobody|") {
		p.tap(name + " > Armor")
	}
	p.fill(pickedAmount, amount+"\n")
	p.leaveOrdeal()
	p.tap("Fight")
}

const pickedAmount = "Damage"

// meet begins a fight against like foes, with the party first in its own order.
func (p *player) meet(foes string, count int) {
	p.t.Helper()
	p.rolls(append([]int{20, 19, 18, 17}, slices.Repeat([]int{5}, count)...)...)
	p.follow("Fight", "Begin an encounter…", fmt.Sprintf("%s=%d %s\n\n", foeSearch, count, foes))
}

func (p *player) foesLeft() (points []int) {
	for _, foe := range p.shell.ui.Campaign.State().Encounter.Foes {
		points = append(points, foe.Left)
	}
	return points
}

// teachFanOfFlames gives the first member a spell for several foes.
func (p *player) teachFanOfFlames() {
	caster := p.shell.ui.Campaign.Members()[0]
	powers := caster.Record.State.Lists(caster.Rules).Powers
	p.must(caster.Do(action.SetRow{Row: powers[kit.Index(powers, "Fan of flames")]}))
}

func TestAFourCharacterFightWithADeathAndAMaimingNeedsNoOtherScreen(t *testing.T) {
	p := playAtTable(t)
	p.tap("Game night")
	p.meetOgre()
	p.sees("Round 1: Brannoch Vale", "Attack 60%")
	p.rolls(9, 8)
	p.tap("Longsword > Attack", "Next turn")
	p.sees("14 of 24")

	p.rolls(14, 3)
	p.tap("Club > Attack", "Maren, 55%", "Guard for 3 Valor")
	p.sees("Bridge Ogre is about to hit Maren", "It costs 3 Valor, and you have 2")
	p.tap("Enemy reroll for 2 Valor")
	p.sees("Bridge Ogre missed Maren")
	p.hurt("Ninth Bell", "9")
	p.hurt("Brannoch Vale", "25")
	p.sees("Brannoch Vale: Incapacitated")
	p.rolls(6, 4, 7)
	p.tap("Spend 1 Valor to survive", "Roll on the Maiming table", "Fight on")
	p.hurt("Isaude Thornlight", "40")
	p.tap("Journal > Isaude Thornlight: Took 40 damage")
	p.sees("Isaude Thornlight: Dead", "Brannoch Vale: Saw a comrade die")
	equal(t, "the witness's Valor", p.saved("brannoch").Character.Valor.Points, 4)

	p.tap("Next turn", "Next turn", "Next turn")
	p.sees("Round 2: Brannoch Vale", "Attack 50%", "Lost an Eye", "ROUND 2")
	p.hurt("Bridge Ogre", "14")
	p.tap("Journal > Bridge Ogre took 14 damage and fell")
	p.sees("Brannoch Vale: Slew Bridge Ogre, a foe of 5 hit dice", "Slain by Brannoch Vale", "Every foe is down")
	p.tap("End", "End without spoils")
	p.sees("No encounter is running")
	equal(t, "Isaude", p.saved("isaude").Status, sheet.Dead)
	equal(t, "the Construct's damage", p.saved("ninth").Character.RoundDamage, 0)
	equal(t, "Momentum Valor", p.saved("maren").Character.Valor.Points, 1)
}

func TestASpellOnThreeGoblinsIsOnePressAndOneUndo(t *testing.T) {
	p := playAtTable(t)
	p.teachFanOfFlames()
	p.meet("goblin skirmishers", 3)
	p.pick("Goblin Skirmisher 1", "Goblin Skirmisher 2", "Goblin Skirmisher 3")
	p.rolls(3, 4, 11, 10, 20)
	p.tap("Fan of flames > Use")
	equal(t, "hit points", fmt.Sprint(p.foesLeft()), "[2 0 2]")
	p.tap("Undo")
	equal(t, "hit points", fmt.Sprint(p.foesLeft()), "[5 5 5]")
	equal(t, "spirit points", p.saved("brannoch").Spirit.Current, 33)
}

func TestAnAttackTakesItsModifierOnce(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.fill("Bonus", "2")
	p.rolls(7, 1)
	p.tap("Attack 70%")
	p.sees("21 of 24", "Attack 60%")
}

func TestARoundIsRunFromTheKeyboard(t *testing.T) {
	p := playAtTable(t)
	p.meet("goblin skirmishers", 2)
	keys := func(labels ...string) {
		for _, label := range labels {
			p.menu(label)
		}
	}
	p.rolls(15, 1)
	keys("Pick the one before", "Action 1", "Pick the one before", "Pick the next as well", "Type damage or healing")
	p.write("1\n")
	keys("Pick the one before", "Pick the next as well", "Give a condition")
	p.write("bleeding\n")
	keys("Delay", "Next turn", "Next turn", "Next turn", "Next turn", "Pick the one before")
	p.rolls(19, 4)
	keys("Action 1", "Next turn", "Next turn")
	p.tap("Journal > Goblin Skirmisher 1 hit Maren")
	p.sees("Round 2: Isaude Thornlight", "Maren: Took 4 damage")
	equal(t, "hit points", fmt.Sprint(p.foesLeft()), "[3 0]")
}

func TestElevenRowsAreInViewAndTheTurnStaysInSight(t *testing.T) {
	p := playAtTable(t)
	p.resize(1366, 768)
	p.meet("goblin skirmishers", 20)
	inView := func(name string) bool {
		p.frame()
		var list box
		for _, s := range p.widgets() {
			if _, is := s.widget.(*widgets.List); is {
				list = boxOf(s.widget)
			}
		}
		return slices.ContainsFunc(p.sights(), func(s sight) bool {
			return s.text() == name && boxOf(s.widget).within(list) == boxOf(s.widget)
		})
	}
	equal(t, "the first and the eleventh in view", inView("Brannoch Vale") && inView("Goblin Skirmisher 7"), true)
	was := position(p.find("Goblin Skirmisher 7").widget)
	p.hurt("Brannoch Vale", "40")
	equal(t, "a row's place under a question", position(p.find("Goblin Skirmisher 7").widget), was)
	for range 20 {
		p.tap("Next turn")
	}
	equal(t, "the twenty-first in view", inView("Goblin Skirmisher 17"), true)
}

func TestSpoilsAreSharedInTwoPressesAndTakenBackInOne(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.hurt("Bridge Ogre", "24")
	before := p.saved("ninth").Character
	p.tap("End", "Share and end")
	after := p.saved("ninth").Character
	equal(t, "a quarter of 275 experience", after.Experience-before.Experience, 68)
	equal(t, "a quarter of 20 gold and 14 silver, in copper", after.Coins.Worth()-before.Coins.Worth(), 535)
	p.tap("Undo")
	p.sees("Every foe is down")
	equal(t, "experience", p.saved("ninth").Character.Experience, before.Experience)
}

func TestAnItemGoesThroughTheStashToAnotherMember(t *testing.T) {
	p := playAtTable(t)
	p.more("Brannoch Vale")
	p.tap("Hand something over…", "Coins: 12 gold", "Chain mail", "Hand it over", "Give one", "To Isaude Thornlight")
	has := func(name string) bool { return kit.Index(p.saved(name).Character.Items, "Chain mail") >= 0 }
	equal(t, "who has the mail", fmt.Sprint(has("brannoch"), has("isaude")), "false true")
}

func TestHarmToAnAllyIsInItsOwnFileAlsoAfterARestart(t *testing.T) {
	p := playAtTable(t)
	p.follow("NPCs", "Generate NPCs…", "Any race", "Dwarf", "Level > =3", "How many > =1\n", "As an ally")
	npc := p.shell.ui.Campaign.State().NPCs[0]
	missing := func() int {
		doc, err := p.library.Open(p.library.Find()[npc.ID].Path)
		p.must(err)
		body := sheet.Derive(doc.Rules, doc.Record.State).Body
		return body.Max.Total() - body.Current
	}
	p.restart()
	p.tap("Table")
	p.hurt(npc.Name, "3")
	equal(t, "the hit points missing", missing(), 3)
	p.restart()
	p.tap("Table", "Undo")
	equal(t, "the hit points missing", missing(), 0)
}

// prepareAmbush has a foe in sight, a hidden one, and notes.
var prepareAmbush = []string{
	"Prepared", "Prepare an encounter…", "Name > =Ambush", "Notes > =The bridge is sawn through",
	foeSearch + "=lurker\n", "Hidden", foeSearch + "=ogre\n", "Keep",
}

func TestThePlayersViewShowsNeitherHiddenFoesNorTheirNumbers(t *testing.T) {
	p := playAtTable(t)
	p.follow(prepareAmbush...)
	p.rolls(20, 19, 18, 17, 2, 1)
	p.tap("Begin", "Campaign", "Players' view")
	p.shell.ShowRoster()
	p.must(p.shell.ui.Campaign.Do(campaign.Affect{Picked: fight.Picked{{Foe: 2}}, Use: kit.Use{Damage: expression("7")}}))
	p.must(p.shell.ui.Campaign.Do(campaign.NextTurn{}))
	windows := fyne.CurrentApp().Driver().AllWindows()
	var shown []string
	for _, o := range test.LaidOutObjects(windows[len(windows)-1].Content()) {
		if text, is := o.(*canvas.Text); is && text.Visible() {
			shown = append(shown, text.Text)
		}
	}
	page := strings.Join(shown, "|")
	inOrder(t, page, "Isaude Thornlight’s turn", "Brannoch Vale", "23 of 23", "Bridge Ogre", "Hurt")
	for _, secret := range []string{"Lurker", "of 24", "sawn"} {
		equal(t, "showing "+secret, strings.Contains(page, secret), false)
	}
}

func TestWhatIsForTheGMIsExportedOnlyWhenAsked(t *testing.T) {
	p := playAtTable(t)
	p.follow("Everyone", campaignField+"=Last week", "Write", "Game night", campaignField+"=They pay the toll\n", "GM only", campaignField+"=The ferryman lies\n")
	p.follow(prepareAmbush...)
	p.tap("Begin", "Campaign", "Export the journal…", "Export", "Campaign", "Export the journal…", "With what is for the GM only", "Export")
	paths, err := filepath.Glob(filepath.Join(p.library.Sheets, "*.md"))
	p.must(err)
	exported := filepath.Join(t.TempDir(), "ours"+format.CampaignExtension)
	err = p.library.ExportCampaign(p.shell.ui.Campaign.Campaign, exported)
	p.must(err)
	equal(t, "the number of journals", len(paths), 2)
	for _, path := range append(paths, exported) {
		data, err := os.ReadFile(path)
		p.must(err)
		forGM := strings.HasSuffix(path, "-gm.md")
		for text, want := range map[string]bool{"pay the toll": true, "ferryman": forGM, "Lurker": forGM, "sawn": false, "Last week": path == exported} {
			equal(t, text+" in "+filepath.Base(path), strings.Contains(string(data), text), want)
		}
	}
}

func TestAnOwnFoeServesEveryCampaignAndItsEncounterOutlivesIt(t *testing.T) {
	p := playAtTable(t)
	p.follow("Bestiary", "New foe…", "Name > =Marsh Troll", "Hit dice > =4", "Add a trait", "Trait's name > =Stinks", "Damage > =2d4\n")
	p.follow("Prepared", "Prepare an encounter…", "Name > =The marsh", foeSearch+"=marsh\n", "Keep", "Bestiary")
	p.more("Marsh Troll")
	p.follow("Edit…", "Hit points, or dice > =19\n", "Campaign", "New campaign…", "Name > =Another\n", "Bestiary", "Search the foes=stinks")
	p.more("Marsh Troll")
	p.tap("Delete")
	p.restart()
	p.tap("Table", "Campaign", "Open The Salt Road", "Prepared", "Begin")
	p.sees("Marsh Troll|4 hit dice|19 of 19")
}

func TestNotesAndPeopleAreFoundByTheirText(t *testing.T) {
	p := playAtTable(t)
	p.follow("Notebook", "New person…", "Title > =Odo", "Text > =Keeps the ferry", "Keep", "New person…", "Title > =Wren", "Keep", "Search the notebook=ferry")
	p.sees("|Odo|Keeps the ferry|")
	p.seesNo("|Wren|")
}

func TestAnEncountersPageIsPrinted(t *testing.T) {
	p := playAtTable(t)
	p.follow(prepareAmbush...)
	p.more("Ambush")
	p.tap("Print its page")
	equal(t, "the file", filepath.Base(p.viewed[0]), "encounter-ambush.pdf")
}

func TestACharacterThatCameBackChangedIsMerged(t *testing.T) {
	p := playAtTable(t)
	home, err := p.library.Open(p.file("brannoch"))
	p.must(err)
	for _, a := range []action.Action{action.LevelUp{}, action.Pay{Coins: kit.Coins{Gold: 2}}} {
		err = actiontest.Do(&home.Record, home.Rules, a, dice.Seeded(1), format.Stamp())
		p.must(err)
	}
	path := filepath.Join(t.TempDir(), "home"+format.Extension)
	p.must(p.library.Export(home, path))
	p.follow("Spoils…", "Coins > =20g\n")
	p.shell.roster.Import(path)
	p.jobs.Wait()
	p.sees("Brannoch Vale has come back changed", "Here: 17", "Imported: 10", "Both changes: 15")
	p.tap("Merge")
	merged := p.saved("brannoch").Character
	equal(t, "level and gold", fmt.Sprint(merged.Level(), merged.Coins.Gold), "4 15")
}

func TestAReleasedCampaignPlaysOnInTheMiddleOfItsFight(t *testing.T) {
	p := newPlayer(t)
	p.tap("Table")
	p.shell.table.Import("internal/store/testdata/version-1.unbowed-campaign")
	p.jobs.Wait()
	p.leaveOrdeal()
	p.tap("Bridge Ogre")
	p.sees("19 of 24", "|2d6|Attack 75%|")
	p.hurt("Bridge Ogre", "4")
	p.restart()
	p.tap("Table")
	p.leaveOrdeal()
	p.tap("Undo", "Undo")
	p.sees("24 of 24")
}

func TestHarmToSeveralThatCouldNotBeWrittenWholeIsFinishedAtTheNextStart(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.pick("Brannoch Vale", "Bridge Ogre", "Maren")
	p.must(os.Chmod(p.file("maren"), 0o400))
	p.fill(pickedAmount, "3\n")
	p.sees("Not saved")
	p.must(os.Chmod(p.file("maren"), 0o600))
	p.launch()
	p.tap("Table")
	p.sees("20 of 23", "21 of 24", "5 of 8")
}
