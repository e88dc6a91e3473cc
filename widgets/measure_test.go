package widgets

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

// tally counts how often it is measured.
type tally struct {
	canvas.Rectangle
	asked int
}

func (t *tally) MinSize() fyne.Size {
	t.asked++
	return fyne.NewSquareSize(10)
}

func TestALayoutMeasuresWhatLiesDeepNoMoreOftenThanWhatDoesNot(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	timesAsked := func(depth int) int {
		leaf := &tally{}
		nest := Column(0, leaf)
		for range depth {
			nest = Column(0, nest)
		}
		stage := NewStage(nest)
		test.NewTempWindow(t, stage).Resize(fyne.NewSize(500, 400))
		leaf.asked = 0
		stage.Settle()
		return leaf.asked
	}
	if shallow, deep := timesAsked(1), timesAsked(20); deep != shallow {
		t.Errorf("it is measured %d times at depth 1, and %d at depth 20", shallow, deep)
	}
}

func TestAGroupsHeightFollowsProseThatTakesAnotherWidth(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	prose := NewProse()
	prose.Set([]Run{{Text: strings.Repeat("word ", 50), Style: Body}})
	column := Column(0, prose)
	column.Resize(fyne.NewSize(600, 400))
	wide := heightOf(column, 200)
	column.Resize(fyne.NewSize(200, 400))
	if got, want := heightOf(column, 200), prose.MinSize().Height; got != want || got <= wide {
		t.Errorf("the column is %v high, from %v, around prose of %v", got, wide, want)
	}
}
