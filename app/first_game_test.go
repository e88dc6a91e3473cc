package app

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/widgets"
)

func TestAStrayEnterRepeatsNoAmount(t *testing.T) {
	p := playBrannoch(t)
	for _, pool := range []string{"Hit points > ", "Spirit points > "} {
		p.fill(pool, "4\n\n")
		p.holds(pool, "")
	}
	equal(t, "the points lost", [2]int{p.saved("").Body.Missing(), p.saved("").Spirit.Missing()}, [2]int{4, 4})
	p.fill("Spirit points > ", "99\n")
	p.holds("Spirit points > ", "99")
}

func TestALetterTypedInAnOrdealBeginsItsLine(t *testing.T) {
	p := playBrannoch(t)
	p.loseAnEye()
	p.typeAnywhere("The ogre took 1 eye")
	p.tap("Fight on")
	p.sees("|The ogre took 1 eye|")
}

func TestANewCharactersNameIsTypedWithoutAClick(t *testing.T) {
	p := newPlayer(t)
	p.tap("Make your first character")
	p.write("Maren")
	p.holds("Name > ", "Maren")
}

func TestAnAnimalShowsWholeOnALaptop(t *testing.T) {
	const underTheMenu = 669
	p := playBrannoch(t)
	p.take(mule, action.SetName{Name: "Maren Oakhollow of the Fen"})
	p.resize(1280, underTheMenu)
	if bottom := boxOf(p.find("Mule").widget).bottom; bottom > underTheMenu-30 {
		t.Errorf("the mule ends at %v, which leaves no room for a second line of class", bottom)
	}
}

func TestAPowersRowLeadsWithWhatItDoes(t *testing.T) {
	p := playBrannoch(t)
	p.take(action.SetRow{Row: kit.Power{Name: "A rally", Use: kit.Use{Condition: &kit.Condition{Name: "Heartened"}}}})
	p.sees("|A rally|Heartened")
	p.seesNo("|Blessed: ")
}

func TestTheRingOfAnOrdealsAnswersEndsWithThem(t *testing.T) {
	p := playBrannoch(t)
	p.fill(amountField, "40\n")
	last := boxOf(p.find("Accept death").widget)
	equal(t, "the ring's right edge", boxOf(p.window.Canvas().Focused().(*widgets.Perch)).right, last.right)
}

func TestASmallWindowOpensOnActionsAndLeavesNoTabAlone(t *testing.T) {
	p := newPlayer(t)
	p.resize(900, 548)
	p.tap("Brannoch Vale")
	equal(t, "the tab", p.shell.play.Tabs().Current(), "Actions")
	equal(t, "the last tab's line", position(p.find("Journal").widget).Y, position(p.find("Notebook").widget).Y)
}

func TestAfterTheGameHeadsItsOwnResultAndExperienceIsNoGear(t *testing.T) {
	p := playBrannoch(t)
	p.menu("After the game…")
	p.sees("|Progress|Experience|")
	p.follow("Sprain", "Apply")
	p.sees("|After the game: Sprain|")
	p.seesNo("|Maiming: Sprain|")
}
