package view

import (
	"time"

	"unbowed/app/internal/session"
)

// Fetch does disk work in the background, in its turn, and hands the result to
// the window. A failure is shown instead.
func Fetch[T any](ui *UI, work func() (T, error), then func(T)) {
	session.Fetch(ui.Session, work, OrWarn(ui, then))
}

// Run is Fetch for work that gives no result.
func Run(ui *UI, work func() error, then func()) {
	session.Run(ui.Session, work, func(err error) {
		if err != nil {
			ui.Warn(err)
			return
		}
		then()
	})
}

// OrWarn takes a result, or shows the failure that came in its place.
func OrWarn[T any](ui *UI, then func(T)) func(T, error) {
	return func(result T, err error) {
		if err != nil {
			ui.Warn(err)
			return
		}
		then(result)
	}
}

// Compute does long work without holding up any save, and hands the result to the window.
func Compute[T any](ui *UI, work func() (T, error), then func(T, error)) {
	ui.Jobs.Aside(func() {
		result, err := work()
		ui.Session.Return(func() { then(result, err) })
	})
}

// Report gives background work a way to tell the window how far it is.
func Report[T any](ui *UI, show func(T)) func(T) {
	return func(news T) { ui.Session.Return(func() { show(news) }) }
}

// Soon comes back to the window once what it is doing now is done.
func (ui *UI) Soon(then func()) { ui.Jobs.Go(func() { ui.Session.Return(then) }) }

// Promptly is Soon for what moves the focus: however busy the machine, it comes before the next key.
func (ui *UI) Promptly(then func()) {
	ui.due = append(ui.due, then)
	ui.Soon(ui.CatchUp)
}

// CatchUp does now what was to be done Promptly.
func (ui *UI) CatchUp() {
	due := ui.due
	ui.due = nil
	for _, then := range due {
		then()
	}
}

// Later comes back to the window after a while.
func (ui *UI) Later(wait time.Duration, then func()) {
	ui.Jobs.After(wait, func() { ui.Session.Return(then) })
}
