package app

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/rules/solo"
)

const playersField = "Write, or ask with ?. Escape, then a digit, makes a move"

func playByMoves(t testing.TB) *player {
	p := newPlayer(t)
	p.tap("Start a solo adventure")
	return p
}

func (p *player) quest() solo.Quest {
	quest, _ := p.shell.ui.Campaign.State().Solo.Tale.Quest()
	return quest
}

// nextPress is what one who always takes the first move would press: that, an answer, or the way out of a dialog or an ordeal.
func (p *player) nextPress() string {
	switch {
	case p.window.Canvas().Overlays().Top() != nil:
		return "Escape"
	case p.shell.ordeal.IsOpen():
		return "menu:Solo"
	}
	if offers := p.shell.ui.Campaign.Offers(); len(offers) > 0 {
		return p.startingWith(fmt.Sprint(offers[0].Key, " · "))
	}
	if first := p.startingWith("1 · "); first != "" {
		return first
	}
	return p.shell.ui.Campaign.Question().Answers[0].Label
}

// startingWith is the first label that begins in some way, if any does.
func (p *player) startingWith(start string) string {
	for _, s := range p.sights() {
		if strings.HasPrefix(s.text(), start) {
			return s.text()
		}
	}
	return ""
}

func TestAQuestIsPlayedToItsEndByPressingMovesAlone(t *testing.T) {
	const mostPresses = 200
	p := playByMoves(t)
	p.sees("Press a move below", "0 of 6 marks", "Not yes or no")
	for presses := 0; p.quest().State == solo.Open && presses < mostPresses; presses++ {
		p.travel(p.nextPress())
	}
	p.travel("menu:Solo")
	p.sees(map[solo.QuestState]string{solo.Open: "an end", solo.Won: "QUEST WON", solo.Lost: "QUEST LOST"}[p.quest().State], "|1 · ", "|2 · ")
}

func TestADigitMakesAMoveUnlessAFieldHasTheFocus(t *testing.T) {
	p := playByMoves(t)
	steps := func() int { return len(p.shell.ui.Campaign.Book.Undo) }
	before := steps()
	p.chord(fyne.KeyJ)
	p.strike(fyne.Key1)
	equal(t, "the steps while writing", steps(), before)
	p.press(fyne.KeyEscape)
	p.strike(fyne.Key1)
	equal(t, "the steps after Escape", steps(), before+1)
	p.tap("Undo")
	p.follow(playersField + "=/1\n")
	equal(t, "the steps after /1", steps(), before+1)
	p.tap("Undo", "Adventure", "Play by moves")
	p.seesNo("|1 · ")
	p.seesNo("Undone, and kept")
	p.strike(fyne.Key1)
	equal(t, "the steps with moves off", steps(), before+1)
}

func TestWhatATablesLineNamesIsTakenOnceAndFoughtFromItsLine(t *testing.T) {
	p := playSolo(t)
	before := p.saved("").Character.Coins.Silver
	p.follow("Tables", "Add tables", "Paste or type…", pasteField+"=# Cellar\n- 40 silver, and 2 Fen Lurkers\n- Dust", "Keep")
	p.rolls(1)
	p.follow(storyField+"=/cellar\n", "Take 40 silver")
	equal(t, "the silver gained", p.saved("").Character.Coins.Silver-before, 40)
	p.seesNo("Take 40 silver")
	p.tap(p.startingWith("Fight "))
	equal(t, "the foes", len(p.savedCampaign().Encounter.Foes), 2)
}

func TestAFightFoldsToOneLineWhichIsRemovedInOneStep(t *testing.T) {
	p := playSolo(t)
	p.follow("Meet foes", "From the bestiary…", foeSearch+"=goblin skirm\n")
	p.rolls(20, 1)
	p.tap("Roll initiative", "Play by moves")
	p.sees("|Goblin Skirmisher|5 of 5|", "An encounter began")
	p.rolls(19, 8)
	p.tap(p.nextPress())
	p.seesNo("An encounter began")
	p.travel("more:"+p.startingWith("Fought a Goblin Skirmisher."), "Remove")
	p.seesNo("Goblin Skirmisher")
	p.tap("Undo")
	p.sees("Fought a Goblin Skirmisher.")
	p.seesNo("An encounter began")
}

func TestAFoesHitPointsAreNamedAsItsOwn(t *testing.T) {
	p := playSolo(t)
	p.follow("Meet foes", "From the bestiary…", foeSearch+"=bridge ogre\n")
	p.rolls(20, 1)
	p.tap("Roll initiative", "Play by moves")
	p.rolls(19, 1, 1)
	p.tap(p.nextPress())
	p.sees("Bridge Ogre: Hit points ")
}

func TestAThreadBecomesAQuestAndAPatronHasAnAttitude(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField+"=/quest Find the bell\n", "People", "Tables > Find the bell", "Play as a long quest")
	p.sees("|Find the bell|0 of 12 marks", "|1 · ")
	p.tap("Adventure", "Another adventure…", "Start an adventure")
	game := p.shell.ui.Campaign.State().SoloGame()
	patron := game.Tale.People[p.quest().Patron]
	p.tap(game.People()[0].Title + ", " + patron.Attitude.Name())
	p.sees("wants " + patron.Want)
}

func TestATaleGoesOnPastItsHerosDeath(t *testing.T) {
	p := playByMoves(t)
	p.wound(90)
	p.strike(fyne.Key2)
	p.sees("HERE ENDS THE STORY OF", "|1 · Go on as an heir|2 · Go on as a stranger|4 · End the tale|")
	p.seesNo("GM")
	p.tap("Put away")
	p.sees("|1 · Go on as an heir|")
	p.seesNo("GM")
	p.menu("The latest ordeal")
	p.typeAnywhere("She owed 3 gold")
	p.tap("1 · Go on as an heir")
	p.wrote(p.shell.ui.Campaign, "She owed 3 gold")
	heir := p.shell.hero()
	equal(t, "the one in play is dead", heir.Record.State.Dead, false)
	p.sees("|"+heir.Name()+"|", "|1 · ")
	p.seesNo("joined the party")
	p.bookTells("Took 90 damage. ", "Dead. At −")
	p.wound(1)
	p.sees("Took 1 damage")
	p.seesNo(heir.Name() + ": ")
	p.tap("Adventure")
	p.sees("Part with Brannoch Vale")
	p.seesNo("Play Brannoch Vale")
}

func TestTradeAndPeaceSayWhyTheyAreNotOnTheRoad(t *testing.T) {
	p := playByMoves(t)
	p.tap("1 · Set out", "Adventure")
	p.sees("Spend a week in peace (only in a haven)", "Trade… (only in a haven)")
}

func TestOurTablesAreFoundAndAPlayersTakesThePlaceOfAPrompt(t *testing.T) {
	p := playSolo(t)
	p.follow("Tables", "Add tables", "Paste or type…", pasteField+"=# Place\n- The salt stair\n- Dust", "Keep")
	p.rolls(1)
	p.follow(storyField + "=/place\n")
	p.sees("The salt stair")
	p.follow(storyField+"=/tomb rooms\n", "Tomb rooms")
	p.sees("The dead lie on shelves")
}

func TestOneOfOurTablesLeavesTheSearchOnceAPlayersReplacesIt(t *testing.T) {
	const search, ours = "A table's name, or its group=tomb rooms", "Built in: copy and change"
	p := playSolo(t)
	p.follow("Tables", "Find a table…", search)
	p.sees(ours)
	p.follow("Close", "Add tables", "Paste or type…", pasteField+"=# Tomb rooms\n- The salt stair\n- Dust", "Keep")
	p.follow("Find a table…", search)
	p.sees("Tomb rooms")
	p.seesNo(ours)
}
