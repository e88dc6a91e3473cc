// Package platform holds what differs by system.
//
// The shell wires OnEnding on the main goroutine, just before it runs its window:
//
//	finish := platform.OnEnding(func() { fyne.Do(program.Driver().Quit) }, save)
//	window.ShowAndRun()
//	finish()
//
// Each way of being ended then leads to save:
//
//   - SIGINT, SIGTERM and a hang-up, or on Windows a closed console, call quit, so that ShowAndRun returns.
//   - A lost X display has Xlib call C's exit from inside the window's loop. Save runs there, and nothing after it.
//   - A Windows log-off or shutdown is a message to that loop. Save runs there too, and then Windows ends the program.
//   - A macOS log-out needs nothing: GLFW makes it a request to close the window.
package platform

import (
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
)

// OnEnding has save run once before the program ends, whatever ends it. Finish is for when the window's loop returns.
//
// Quit is called from another goroutine, and asks that loop to return. Save runs on the main goroutine, perhaps with
// the display gone and no return to follow, so it must not wait for the window, and must report its own failure.
// It may change widgets, but not the window itself: once the loop has returned, even a new title is a panic.
func OnEnding(quit, save func()) (finish func()) {
	// With sync.Once, a save that itself met the lost display would wait for its own end.
	var begun atomic.Bool
	finish = func() {
		if !begun.Swap(true) {
			save()
		}
	}
	onSignal(quit)
	onDesktopEnding(finish)
	return finish
}

// onSignal goes on catching signals after the first, so that a second cannot cut the save short.
func onSignal(quit func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// A program started with nohup is meant to outlive its terminal.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		quit()
	}()
}
