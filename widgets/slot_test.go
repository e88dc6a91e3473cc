package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAScrollerIsNotLeftPastTheEndOfWhatHasShrunk(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	folded, end := Tall(300), Tall(1)
	scroller := NewScroller(0, Column(0, Tall(599), folded, end))
	stage := NewStage(scroller.View)
	test.NewTempWindow(t, stage).Resize(fyne.NewSize(500, 400))
	scroller.Show(end)
	Reveal(false, folded)
	stage.Settle()
	if got, want := scroller.scroll.Offset.Y, 600-scroller.View.Size().Height; got != want {
		t.Errorf("it is scrolled by %v, and ends at %v", got, want)
	}
}
