package widgets

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestAListThatShrinksAndGrowsBuildsNoMoreRows(t *testing.T) {
	test.NewTempApp(t)
	built := 0
	list := NewList(func() int { return 50 }, func() fyne.CanvasObject {
		built++
		row := &canvas.Rectangle{}
		row.SetMinSize(fyne.NewSize(10, 30))
		return row
	}, func(int, fyne.CanvasObject) {})
	window := test.NewTempWindow(t, list)
	window.Resize(fyne.NewSize(200, 400))
	atFirst := built
	for range 5 {
		window.Resize(fyne.NewSize(200, 200))
		// It takes two collections to empty a pool.
		runtime.GC()
		runtime.GC()
		window.Resize(fyne.NewSize(200, 400))
	}
	if built != atFirst {
		t.Errorf("it built %d rows, want the first %d", built, atFirst)
	}
}
