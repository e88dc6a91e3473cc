package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

func TestOneBubbleShowsEachHintInTheThemeOfTheMoment(t *testing.T) {
	settings := test.NewTempApp(t).Settings()
	settings.SetTheme(NewTheme(AlwaysDark))
	first, second := NewFigure(Body), NewFigure(Body)
	first.Hint("Hurts.")
	second.Hint("Hurts.")
	stage := NewStage(Column(0, first, second))
	test.NewTempWindow(t, stage).Resize(fyne.NewSize(500, 400))
	point := func(at *Figure) *canvas.Text {
		at.MouseIn(nil)
		defer at.MouseOut()
		shown := stage.hints.Objects[0]
		for holder, is := shown.(*fyne.Container); is; holder, is = shown.(*fyne.Container) {
			shown = holder.Objects[len(holder.Objects)-1]
		}
		return test.WidgetRenderer(shown.(*Text)).Objects()[0].(*canvas.Text)
	}
	before := point(first)
	settings.SetTheme(NewTheme(AlwaysLight))
	if after := point(second); after != before || after.Color != theme.Color(Plain) {
		t.Errorf("the second hint is drawn by %p in %v, and the first by %p", after, after.Color, before)
	}
	second.Hint("Heals, and takes a day.")
	if got := point(second).Text; got != "Heals, and takes a day." {
		t.Errorf("the third hint says %q", got)
	}
}
