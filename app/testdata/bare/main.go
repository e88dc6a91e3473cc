// Bare is the least Fyne window of Unbowed's size, for the benchmarks to measure against.
// Given a number, it has that many labels, and a button in its top left corner that changes a row of them.
package main

import (
	"fmt"
	"os"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("unbowed.bare").NewWindow("Bare")
	window.SetContent(widget.NewLabel("Bare"))
	if count, err := strconv.Atoi(os.Args[len(os.Args)-1]); err == nil {
		window.SetContent(grid(count))
	}
	window.Resize(fyne.NewSize(1280, 720))
	window.ShowAndRun()
}

func grid(count int) fyne.CanvasObject {
	const columns = 12
	labels, presses := make([]*widget.Label, count), 0
	cells := container.NewGridWithColumns(columns, widget.NewButton("Press", func() {
		presses++
		for i, label := range labels[count-columns:] {
			label.SetText(fmt.Sprint("Now ", presses*count+i))
		}
	}))
	for i := range labels {
		labels[i] = widget.NewLabel(fmt.Sprint("Label ", i))
		cells.Add(labels[i])
	}
	return cells
}
