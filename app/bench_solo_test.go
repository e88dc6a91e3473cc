//go:build linux

package app

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/format"
)

// BenchmarkSolo presses the first move through several quests, in a tale that has 5,000 entries.
func BenchmarkSolo(b *testing.B) {
	f, p := figures{}, playByMoves(b)
	game := p.shell.ui.Campaign
	for i := range 5000 {
		succeed(b, game.Book.AddSharedNote(fmt.Sprint(firstParagraph, i), format.Stamp()))
	}
	p.follow(playersField + "=And so on.\n")
	for range 100 * b.N {
		press := p.nextPress()
		if p.shell.ordeal.IsOpen() || len(game.Offers()) == 0 {
			p.travel(press)
			continue
		}
		unit, at := "ms-move", p.reach(p.find(press))
		if game.State().Encounter.Running() {
			unit = "ms-round"
		}
		f.add(unit, cpu(thisThread, func() {
			test.TapCanvas(p.window.Canvas(), at)
			p.frame()
		}))
		p.jobs.Wait()
	}
	f.report(b)
}
