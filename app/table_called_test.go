package app

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/widgets"
)

// letPlayersRoll goes back to what a new Table starts with.
func (p *player) letPlayersRoll() {
	p.shell.ui.Configure(func(settings *store.Settings) { settings.AtTable = "" })
	p.shell.ui.Changed()
	p.sees("|The players roll|")
}

func TestACalledAttackIsOnePressAndTwoNumbers(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.letPlayersRoll()
	p.tap("Bridge Ogre")
	p.sees("|Brannoch’s Longsword|on Bridge Ogre|")
	// No d8 of a longsword comes to 15, but the player knows of more.
	p.write("17\n15\n")
	p.sees("BRANNOCH VALE · LONGSWORD", "17 to hit, 15 damage", "|BRIDGE OGRE|15 damage|", "|on nobody|")
	p.tap("Bridge Ogre > Armor")
	p.write("3\n9\n")
	p.sees("Missed with 3", "9 of 24")
	p.tap("Undo", "Undo")
	p.sees("24 of 24")
}

func TestACalledShotSpendsItsArrowAndANaturalHits(t *testing.T) {
	p := playAtTable(t)
	c := p.shell.ui.Campaign.Members()[0]
	p.must(c.Do(action.SetRow{Row: kit.Item{Name: "Bolts", Quantity: 5}}))
	p.must(c.Do(action.SetRow{Row: kit.Attack{Name: "Arbalest", Damage: expression("1d6"), Missile: true, Ammunition: "Bolts"}}))
	p.meetOgre()
	p.letPlayersRoll()
	p.tap("Bridge Ogre", "Brannoch’s Longsword", "With Arbalest")
	p.write("n20\n4\n")
	p.sees("A NATURAL 20", "20 of 24")
	items := p.saved("brannoch").Character.Items
	equal(t, "the bolts left", items[kit.Index(items, "Bolts")].Quantity, 4)
}

func TestACalledSpellTakesItsDamageOnceAndRollsTheFoesSaves(t *testing.T) {
	p := playAtTable(t)
	p.teachFanOfFlames()
	p.meet("goblin skirmishers", 3)
	p.letPlayersRoll()
	p.pick("Goblin Skirmisher 1", "Goblin Skirmisher 2", "Goblin Skirmisher 3")
	p.rolls(11, 10, 20)
	p.tap("Fan of flames > Use")
	p.write("7\n")
	equal(t, "hit points", fmt.Sprint(p.foesLeft()), "[2 0 2]")
	p.sees("|GOBLIN SKIRMISHER 1|Saved|3 damage|GOBLIN SKIRMISHER 2|Failed|Slain|GOBLIN SKIRMISHER 3|Saved|3 damage|")

	p.resize(900, 600)
	equal(t, "what is cut off", fmt.Sprint(p.misfits()), "[]")
	p.tap("All 3")
	p.sees("|GOBLIN SKIRMISHER 3|Saved|3 damage|")
	p.tap("Close", "Next turn")
	p.sees("Out of the fight: Goblin Skirmisher 2")
	p.seesNo("Slain by Brannoch")
	p.tap("Out of the fight: Goblin Skirmisher 2")
	p.find("Slain by Brannoch Vale")
}

func TestThePlayersCallTheirInitiativeAndTheFoesRollTheirOwnDice(t *testing.T) {
	p := playAtTable(t)
	p.tap("Fight")
	p.letPlayersRoll()
	p.rolls(20, 19, 2, 3)
	p.follow("Begin an encounter…", foeSearch+"=bridge ogre\n\n")
	p.sees("For the initiative of Brannoch Vale.")
	p.write("4 3 2 1\n")
	p.tap("Brannoch Vale", "Club > Attack")
	equal(t, "hit points", p.saved("brannoch").Body.Current, 23-5)
}

// breathe asks three members for a Dodge save against 6 damage.
func breathe(t *testing.T) *player {
	p := playAtTable(t)
	p.tap("Fight")
	p.letPlayersRoll()
	p.pick("Brannoch Vale", "Isaude Thornlight", "Maren")
	p.follow(pickedAmount+"=6", "Heal > Save", "Dodge save for half")
	p.sees("Dodge save for 3|At stake: 6 damage (3 on a save).")
	return p
}

func TestOneCardTakesTheSavesOfSeveralMembers(t *testing.T) {
	p := breathe(t)
	before := p.saved("isaude").Body.Current
	p.write("18\n2\n")
	p.rolls(20)
	p.tap("Roll the rest")
	equal(t, "Brannoch, who saved", p.saved("brannoch").Body.Current, 23-3)
	equal(t, "Isaude, who failed", p.saved("isaude").Body.Current, before-6)
	p.sees("|MAREN|Passed with", "|ISAUDE THORNLIGHT|Failed with 2|Took 6 damage|")
	p.tap("Undo")
	p.sees("Dodge save for 3")
	p.tap("Cancel")
	p.seesNo("To answer")
}

func TestCancelCallsOffOneMembersPartOfAGroupSave(t *testing.T) {
	p := breathe(t)
	p.write("18\n19\n\n")
	p.sees("Maren: Roll a d20", "At stake: 6 damage")
	p.tap("Cancel")
	p.sees("Maren: Dodge save called off")
	maren := p.saved("maren")
	equal(t, "Maren's harm and questions", maren.Body.Max.Total()-maren.Body.Current+len(maren.Character.Agenda), 0)
	equal(t, "Brannoch's hit points", p.saved("brannoch").Body.Current, 23-3)
}

func TestAPressPicksAloneAndShiftAddsAndNoPickOutlastsAStep(t *testing.T) {
	p := playAtTable(t)
	p.meet("goblin skirmishers", 3)
	p.tap("Goblin Skirmisher 1 > Armor", "Goblin Skirmisher 2 > Armor")
	p.sees("|on Goblin Skirmisher 2|")
	third := p.reach(p.find("Goblin Skirmisher 3 > Armor"))
	for _, s := range p.widgets() {
		if tile, is := s.widget.(*widgets.Tile); is && tile.Size().Width > 500 && position(tile).Y < third.Y && third.Y < position(tile).Y+tile.Size().Height {
			tile.MouseDown(&desktop.MouseEvent{Modifier: fyne.KeyModifierShift})
			test.Tap(tile)
		}
	}
	p.fill(pickedAmount, "1\n")
	p.fill(pickedAmount, "9\n")
	equal(t, "hit points", fmt.Sprint(p.foesLeft()), "[5 4 4]")
}

func TestASecondPressKeepsThePickAndAStrayNumberNeverPassesTheTurn(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.letPlayersRoll()
	p.tap("Bridge Ogre", "Bridge Ogre > Armor")
	p.write("17\n4\n")
	p.sees("20 of 24")
	p.tabTo("Next turn")
	p.write("17\n4\n")
	p.sees("Round 1: Brannoch Vale")
	p.write("\n")
	p.sees("Round 1: Bridge Ogre")
}

func TestRefusedNumbersDoNotJoinTheNext(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.letPlayersRoll()
	p.paralyse(0)
	p.tap("Bridge Ogre")
	p.write("15\n3\n")
	p.sees("Brannoch Vale is Paralysed.")
	p.write("7\n")
	p.sees("17 of 24")
}

func (p *player) paralyse(member int) {
	c := p.shell.ui.Campaign.Members()[member]
	conditions := c.Record.State.Lists(c.Rules).Conditions
	p.must(c.Do(action.SetRow{Row: conditions[kit.Index(conditions, "Paralysed")]}))
}

func TestAPlainNumberTakesItsKindOfDamageAndHeadsTheResults(t *testing.T) {
	p := playAtTable(t)
	p.meet("goblin skirmishers", 2)
	p.pick("Goblin Skirmisher 1", "Goblin Skirmisher 2")
	p.rolls(2, 2)
	p.follow(pickedAmount+"=9 fire", "Heal > Save", "Dodge save for half")
	p.sees("9 fire damage, Dodge save for half", "Slew Goblin Skirmisher 1, a foe of 1 hit die")
}

func TestAGroupSaveShowsAnEdgeRefusesTheImpossibleAndEndsOnEveryResult(t *testing.T) {
	p := playAtTable(t)
	p.tap("Fight")
	p.letPlayersRoll()
	p.paralyse(1)
	p.pick("Brannoch Vale", "Isaude Thornlight")
	p.follow(pickedAmount+"=6 fire", "Heal > Save", "Dodge save for half")
	p.sees("disadv.")
	p.resize(900, 600)
	equal(t, "what is cut off", fmt.Sprint(p.misfits()), "[]")
	p.resize(1280, 720)
	p.write("2\n45\n")
	p.sees("not 45", "Dodge save for 2")
	p.press(fyne.KeyBackspace)
	p.press(fyne.KeyBackspace)
	p.write("19\n")
	p.tap("Take the failure")
	p.sees("Dodge save: 2 targets", "|BRANNOCH VALE|Failed with 2|Took 6", "|ISAUDE THORNLIGHT|Passed with 19|")
}

func TestEscapeCancelsAPowerWithNothingSpentEvenAfterAnUndo(t *testing.T) {
	p := playAtTable(t)
	p.teachFanOfFlames()
	p.meetOgre()
	p.letPlayersRoll()
	before := p.saved("brannoch").Spirit.Current
	for _, answered := range []bool{false, true} {
		p.pick("Bridge Ogre")
		p.tap("Fan of flames > Use")
		if answered {
			p.write("7\n")
			p.tap("Undo")
		}
		p.sees("Escape cancels, with nothing spent.")
		p.press(fyne.KeyEscape)
		p.seesNo("To answer")
		equal(t, "spirit points", p.saved("brannoch").Spirit.Current, before)
	}
}

func TestThePlayersViewHasRoomForTwentyFighters(t *testing.T) {
	p := playAtTable(t)
	p.meet("goblin skirmishers", 16)
	p.tap("Campaign", "Players' view")
	window, inSight := playersWindow(), 0
	for _, o := range test.LaidOutObjects(window.Content()) {
		if text, is := o.(*canvas.Text); is && text.Text == "Unhurt" && position(text).Y+text.MinSize().Height < window.Canvas().Size().Height-12 {
			inSight++
		}
	}
	equal(t, "the foes in sight", inSight, 16)
}
