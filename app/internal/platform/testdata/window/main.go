// Window is wired as the shell is, and prints what becomes of it.
package main

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"

	"unbowed/app/internal/platform"
)

func main() {
	program := app.New()
	window := program.NewWindow("Ending")
	// It keeps the window drawing, so that the end can come in the middle of a frame.
	bar := widget.NewProgressBarInfinite()
	window.SetContent(bar)
	program.Lifecycle().SetOnStarted(func() { fmt.Println("started") })
	save := func() {
		// A real save touches widgets, and waits for another goroutine to write.
		bar.Hide()
		written := make(chan string)
		go func() { written <- "saved" }()
		fmt.Println(<-written)
	}
	ending := platform.Ending{
		Quit: func() { fyne.Do(program.Driver().Quit) }, Save: save,
		Panicked: func(cause any) { fmt.Println(cause) }, Exit: func(bool) { os.Exit(0) },
	}
	ending.Run(window.ShowAndRun)
}
