package app

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestAStoryIsRearrangedOneUndoAtATime(t *testing.T) {
	p := playSolo(t)
	p.follow(storyField+"=# The ford\n", storyField+"=It rained.\n", storyField+"=2d6\n", storyField+"=We rode on.\n")
	p.travel("more:We rode on.", "Move up", "more:It rained.", "Write a paragraph above…", "What else happened?=Dawn came.\n")
	p.travel("more:It rained.", "Move down", "Scene 1: The ford", "Rename the scene > =Scene 1: The crossing\n")
	p.restart()
	p.tap("Solo")
	inOrder(t, p.page(), "Scene 1: The crossing", "Dawn came.", "We rode on.", "It rained.", "Rolled", "Where things stood: Scene 1: The crossing")
	p.travel("more:"+p.shell.hero().Record.Journal[len(p.shell.hero().Record.Journal)-1].Title, "Remove")
	p.seesNo("Rolled")
	p.tap("Undo", "Undo", "Undo")
	inOrder(t, p.page(), "Scene 1: The ford", "Dawn came.", "It rained.", "We rode on.", "Rolled")
	p.tap("Undo", "Undo")
	inOrder(t, p.page(), "It rained.", "Rolled", "We rode on.")
	p.seesNo("Dawn came.")
}

func TestALikelihoodMayStandApartAndAHeadingOpensNoDialog(t *testing.T) {
	p := playSolo(t)
	p.rolls(9)
	p.follow(storyField + "=? Likely Is it raining\n")
	p.sees("Is it raining — Yes, but…")
	p.follow(storyField + "=# The ford\n")
	p.rolls(20)
	p.write("# The mill\nThe wheel turns.\n")
	inOrder(t, p.page(), "|Scene 2: The mill|", "|The wheel turns.|")
}

func TestTheWritingFieldGrowsWithItsTextAndShrinksOnceItIsWritten(t *testing.T) {
	p := playSolo(t)
	field := p.field(storyField).widget
	least := field.Size().Height
	p.fill(storyField, strings.Repeat("The road goes on. ", 20))
	if grown := field.Size().Height; grown < 2*least {
		t.Errorf("the field grew from %v to %v", least, grown)
	}
	p.press(fyne.KeyReturn)
	equal(t, "its height", field.Size().Height, least)
}
