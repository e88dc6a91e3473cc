package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestRefreshingAListMakesNoNewRows(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	made := 0
	list := NewList(func() int { return 3 }, func() fyne.CanvasObject {
		made++
		return NewLabel("Row", Body)
	}, func(int, fyne.CanvasObject) {})
	test.NewTempWindow(t, list).Resize(fyne.NewSize(200, 200))
	for range 50 {
		list.Refresh()
	}
	if made > 4 {
		t.Errorf("%d rows were made for three", made)
	}
}
