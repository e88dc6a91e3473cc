package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/rules/solo"
)

const playersField = "Write, or ask with ?. Escape, then 1 to 4, makes a move"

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
	game := p.shell.ui.Campaign
	switch offers := game.Offers(); {
	case p.window.Canvas().Overlays().Top() != nil:
		return "Escape"
	case p.shell.ordeal.IsOpen():
		return "menu:Solo"
	case len(offers) > 0:
		return "1 · " + offers[0].Name
	}
	return game.Question().Answers[0].Label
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
