package app

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
)

func TestPlayReopensTheLastCharacterAfterARestart(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4")
	p.restart()
	p.sees("2 characters")
	p.tap("Play")
	p.sees("Structural points")
	p.restart()
	p.chord(fyne.Key2)
	p.sees("Structural points")

	p.must(os.Remove(p.file("ninth")))
	p.launch()
	p.tap("Play")
	p.sees("Open a character from the roster first.")
}

func TestTheRosterShowsWhoHasAQuestionWaiting(t *testing.T) {
	p := playBrannoch(t)
	p.rolls(1)
	p.tap("Dodge 11+")
	p.restart()
	p.sees("Question waiting")
	p.tap("Play", "Take the failure", "Roster")
	p.seesNo("Question waiting")
}

func TestTheWindowKeepsItsPixelsThroughARestartAndAChangeOfTextSize(t *testing.T) {
	t.Setenv(scaleVariable, "")
	was := startingScale
	startingScale = "2"
	t.Cleanup(func() { startingScale = was })

	p := newPlayer(t)
	p.window.Resize(fyne.NewSize(1500, 900))
	p.restart()
	equal(t, "the size", p.shell.windowSize(), fyne.NewSize(1500, 900))
	p.window.Resize(p.shell.windowSize())
	p.menu("150%")
	equal(t, "the canvas", p.window.Canvas().Size(), fyne.NewSize(1000, 600))
	p.restart()
	equal(t, "the size", p.shell.windowSize(), fyne.NewSize(1000, 600))
	equal(t, "the scale", os.Getenv(scaleVariable), "3.00")
	p.chord(fyne.Key0)
	equal(t, "the scale", os.Getenv(scaleVariable), "2")
}

func TestAtTheLargestTextEveryPlaceAndButtonCanStillBeReached(t *testing.T) {
	p := playBrannoch(t)
	p.resize(640, 360)
	p.follow("Hit points > =3", "Damage", "Level up…", "Gain the level", leavePick, "Valor", "Pass Dodge")
	equal(t, "the classes", p.saved("").Classes, "Paladin 4")
	equal(t, "Valor", p.saved("").Character.Valor.Points, 4)
	// Fyne gives a click to a scrolling part even where it has slid under the rail, so the screen goes back to its left first.
	p.tap("Brannoch Vale", "Rules")
	p.sees("The standard rules")
}

func TestEveryReadyMadeCharacterCanAttackAtOnce(t *testing.T) {
	for name, weapon := range map[string]string{"Brannoch Vale": "Longsword > Attack", "Isaude Thornlight": "Rapier > Attack", "Ninth Bell": "Maul +1 > Attack"} {
		p := newPlayer(t)
		p.tap(name, weapon)
		p.sees(" to hit, ", "d20 [")
	}
}

func TestTheHeroOfAnAdventureIsTheOneInPlay(t *testing.T) {
	p := newPlayer(t)
	p.tap("Solo", "Ninth Bell", "Print")
	p.sees("1 of 1")
	p.restart()
	p.tap("Play")
	equal(t, "the title", p.window.Title(), "Ninth Bell – Unbowed")
}

func TestTheSizeThatAWindowPassesThroughAsItsTextGrowsIsNotKept(t *testing.T) {
	t.Setenv(scaleVariable, "")
	p := newPlayer(t)
	p.window.Resize(fyne.NewSize(1300, 780))
	p.menu("110%")
	p.window.Resize(fyne.NewSize(1000, 600))
	p.menu("130%")
	p.menu("100%")
	p.jobs.letTimePass()
	equal(t, "the size", p.window.Canvas().Size(), fyne.NewSize(1300, 780))
	p.window.Resize(fyne.NewSize(1000, 600))
	p.restart()
	equal(t, "the player's own size", p.shell.windowSize(), fyne.NewSize(1000, 600))
}
