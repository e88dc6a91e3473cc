package app

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
)

func TestAfterTheGameStartsFromThePrintedSheetAndKeepsLootAndItsDraft(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Print")
	p.printed()
	p.tap("Play")
	p.take(action.Receive{Coins: kit.Coins{Gold: 50}})
	p.tap("Status", "After the game…")
	p.write("23-9")
	p.holds("Gold > ", "12")
	p.follow("Gold > =lots", "Apply")
	p.sees("is not a number")
	p.follow("Gold > =7", "Survival die > =8", "Sprain")
	p.restart()
	p.tap("Brannoch Vale", "Status", "After the game…")
	p.sees("Hit points 23 → 14", "Gold 62 → 57", "Survival die d12 → d8", "Injured: Sprain")
	p.tap("Apply")
	after := p.saved("")
	equal(t, "hit points, gold, die and injuries", [4]int{after.Body.Current, after.Character.Coins.Gold, after.SurvivalDie, len(after.Injuries)}, [4]int{14, 57, 8, 1})

	// That paper has come back, so the next form starts from today.
	p.menu("After the game…")
	p.holds("Gold > ", "57")
}

func TestASheetCountsOnceEvenAfterARestartUntilItIsUndone(t *testing.T) {
	p := playBrannoch(t)
	back := action.AfterGame{Printing: "night", Filled: []paper.Filled{paper.Fields(p.saved(""))[0].Filled("23-9")}}
	comesTwice := func() {
		returned := session.ReturnedSheet{Character: p.shell.hero(), Sheet: back}
		p.must(p.shell.ui.Session.AfterGame([]session.ReturnedSheet{returned, returned}))
		p.jobs.Wait()
		equal(t, "hit points", p.saved("").Body.Current, 14)
	}
	comesTwice()
	p.restart()
	p.tap("Brannoch Vale")
	comesTwice()
	p.tap("Undo")
	equal(t, "hit points undone", p.saved("").Body.Current, 23)
	comesTwice()
}

func TestThePartysGridIsTabbedThroughAndIsOneUndo(t *testing.T) {
	p := playAtTable(t)
	points := func() [3]int {
		return [3]int{p.saved("brannoch").Body.Current, p.saved("brannoch").Spirit.Current, p.saved("isaude").Body.Current}
	}
	p.tap("After the game…")
	p.write("9")
	p.window.Canvas().FocusNext()
	p.write("-4")
	p.tabTo("18")
	p.write("18-5\n")
	equal(t, "the points", points(), [3]int{9, 29, 13})
	p.tap("Undo")
	p.sees("Undone: After the game, for Brannoch Vale and Isaude Thornlight")
	equal(t, "the points undone", points(), [3]int{23, 33, 18})
}

func TestABadValueIsToldOnceAndTakesTheFocusOnItsOwnTab(t *testing.T) {
	p := playAtTable(t)
	p.follow("After the game…", "Days passed > =lots")
	faulty := p.fieldHolding("lots")
	ringed := len(test.WidgetRenderer(faulty).Objects())
	p.tabTo("Maren")
	p.press(fyne.KeySpace)
	p.tap("Apply")
	equal(t, "complaints", strings.Count(p.page(), "is not a number"), 1)
	equal(t, "the focus", p.inFocus(), "lots")
	p.write("2")
	p.seesNo("is not a number")
	equal(t, "rings gone", ringed-len(test.WidgetRenderer(faulty).Objects()), 1)
}

func TestNamesakesAreToldApartOnTheWayToPaperAndBack(t *testing.T) {
	p := playAtTable(t)
	members := p.shell.ui.Campaign.Members()
	p.must(members[3].Do(action.SetName{Name: "Brannoch Vale"}))
	p.jobs.Wait()
	paladin, priest := "Brannoch Vale (Paladin 3)", "Brannoch Vale (Priest 1)"
	p.tap("After the game…")
	p.write("9")
	inOrder(t, p.page(), paladin, priest, paladin, priest, paladin+": Hit points")
	p.tap("Cancel", "Print the night")
	p.sees(paladin, priest)
}

func TestPregensArePrintedAsShownAndStayOutOfTheRoster(t *testing.T) {
	p := newPlayer(t)
	p.menu("Pregens…")
	p.follow("How many > =13")
	p.sees("from 1 to 12", "With an orientation")
	p.follow("How many > =2", "Level > =5")
	shown := p.page()
	p.tap("Print them")
	equal(t, "the file", filepath.Base(p.viewed[0]), "2-level-5-pregens-sheets.pdf")
	carried, err := exchange.ReadContents(p.viewed[0])
	p.must(err)
	inOrder(t, shown, carried.Characters[0].Record.State.Name, carried.Characters[1].Record.State.Name)
	equal(t, "characters in the roster", len(p.library.List().Entries), 0)
}
