// Package platform holds what differs by system, and how the program ends.
package platform

import (
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// loopWait is how long the window's loop has to return. With a save, it fits in the five seconds that a system gives at shutdown.
	loopWait = time.Second
	// saveWait is how long a second way of ending waits for the save of the first.
	saveWait = 4 * time.Second
)

// Ending has Save run once before the program ends, whatever ends it:
//
//   - SIGINT, SIGTERM, a hang-up, a closed console, or a panic in a goroutine that Go started, call Quit, so that the loop returns.
//   - A loop that does not return after that, or after Expect, is left behind: Save runs beside it, and then Exit.
//   - A panic in the loop ends the loop.
//   - A lost X display has Xlib call C's exit from inside the loop. Save runs there, and nothing after it.
//   - A Windows log-off or shutdown is a message to the loop. Save runs there too, and then Windows ends the program.
//   - A macOS log-out needs nothing: GLFW makes it a request to close the window.
type Ending struct {
	// Quit asks the loop to return, from another goroutine.
	Quit func()
	// Save must not wait for the window, and must report its own failure. It may change
	// widgets, but not the window itself: once the loop has returned, even a new title is a panic.
	Save func()
	// Panicked hears of a panic while its stack is still there.
	Panicked func(cause any)
	// Exit ends the program after Save, in place of a return from Run: after a panic, or with the loop left behind.
	Exit func(crashed bool)

	begun, crashed, returned atomic.Bool
	saved                    chan struct{}
	exit                     sync.Once
}

// running is the Ending whose loop has begun, since a process has one.
var running atomic.Pointer[Ending]

// Run runs the window's loop on the main goroutine.
func (e *Ending) Run(loop func()) {
	e.saved = make(chan struct{})
	running.Store(e)
	defer running.Store(nil)
	onSignal(e.end)
	onDesktopEnding(e.save)
	e.guard(loop)
	e.returned.Store(true)
	e.save()
	if e.crashed.Load() {
		e.leave()
	}
}

// Expect says that the window has closed, and so the loop is about to return.
func Expect() {
	if e := running.Load(); e != nil {
		e.expect()
	}
}

// Go starts a goroutine whose panic ends the program only after the last save.
func Go(work func()) {
	go func() {
		defer func() {
			// With no window running, a panic takes its usual course.
			if e := running.Load(); e != nil && e.note(recover()) {
				e.end()
			}
		}()
		work()
	}()
}

func (e *Ending) guard(work func()) {
	defer func() { e.note(recover()) }()
	work()
}

func (e *Ending) note(cause any) (panicked bool) {
	if cause != nil {
		e.Panicked(cause)
		e.crashed.Store(true)
	}
	return cause != nil
}

func (e *Ending) end() {
	e.expect()
	e.guard(e.Quit)
}

func (e *Ending) expect() {
	time.AfterFunc(loopWait, func() {
		if !e.returned.Load() {
			e.save()
			e.leave()
		}
	})
}

func (e *Ending) leave() {
	left := make(chan struct{})
	// On the main thread, a message box would hand the broken window its events.
	go func() {
		defer close(left)
		e.exit.Do(func() { e.Exit(e.crashed.Load()) })
	}()
	<-left
}

// save does without sync.Once, with which a save that itself met the lost display would wait for ever for its own end.
func (e *Ending) save() {
	if !e.begun.Swap(true) {
		e.guard(e.Save)
		close(e.saved)
	}
	select {
	case <-e.saved:
	case <-time.After(saveWait):
	}
}

// onSignal goes on catching signals after the first, so that a second cannot cut the save short.
func onSignal(end func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// A program started with nohup is meant to outlive its terminal.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		end()
	}()
}
