// Package desk is what every screen works with: the window, the library, the
// settings, the open characters, and the work that goes on behind them.
package desk

import (
	"image"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"unbowed/app/internal/store"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Host is what a desk stands on. Tests give their own.
type Host struct {
	Window    fyne.Window
	Library   store.Library
	Random    dice.Source
	Scheduler Scheduler
	// View opens a file or folder in the system's own program for it.
	View func(path string) error
	// Watch asks for a call to Rescan whenever a folder changes.
	Watch func(folder string)
}

// With is the host on another library.
func (h Host) With(library store.Library) Host {
	h.Library = library
	return h
}

// Navigator opens screens, and keeps the open one up to date.
type Navigator interface {
	ShowRoster()
	ShowWizard()
	ShowPlay(*Character)
	// ShowPrint takes a title for a party.
	ShowPrint(layout export.Layout, title string, ticked ...store.Document)
	ShowTable()
	// Changed runs after a character or the campaign changes, and SavingChanged after the state of a file does.
	Changed()
	SavingChanged()
}

// Desk is used from the window's goroutine only.
type Desk struct {
	Host
	Navigator
	Settings store.Settings
	// Notices is the layer of messages, for the shell to lay over the screens.
	Notices *Notices
	// Table is the open campaign, or nil. While AtTable, its members act through it.
	Table   *Table
	AtTable bool
	// Recruiting asks the wizard, as it next opens, to make a member for the Table.
	Recruiting bool

	characters []*Character
	keepers    []*Keeper
	settings   *Keeper
	house      defaultRules
	cameos     map[character.PortraitID]image.Image
	browser    *dialog.FileDialog
	halfTyped  func()
	closed     atomic.Bool
}

// New sets up a desk. The theme must already be ours.
func New(host Host, navigator Navigator, settings store.Settings) *Desk {
	d := &Desk{Host: host, Navigator: navigator, Settings: settings}
	d.Notices, d.settings = newNotices(d), d.NewKeeper(nil)
	d.loadDefaultRules()
	return d
}

// Configure changes the settings and keeps them.
func (d *Desk) Configure(change func(*store.Settings)) {
	change(&d.Settings)
	settings := d.Settings
	d.settings.Keep(func() error { return d.Library.SaveSettings(settings) })
}

// source is the dice of play.
func (d *Desk) source() dice.Source {
	if d.Settings.OwnDice {
		return dice.ByHand{}
	}
	return d.Random
}

// Settle lays the window out again after a screen changed.
func (d *Desk) Settle() {
	if stage, ok := d.Window.Content().(*widgets.Stage); ok {
		stage.Settle()
	}
}

// onScreen comes back from background work, unless the window is gone.
func (d *Desk) onScreen(then func()) {
	if !d.closed.Load() {
		fyne.Do(then)
	}
}

// Fetch does disk work in the background, in its turn, and hands the result to
// the window. A failure is shown instead.
func Fetch[T any](d *Desk, work func() (T, error), then func(T)) {
	d.Scheduler.Go(func() {
		result, err := work()
		d.onScreen(func() {
			if err != nil {
				d.Warn(err)
			} else {
				then(result)
			}
		})
	})
}

// Compute does long work without holding up any save, and hands the result to the window.
func Compute[T any](d *Desk, work func() (T, error), then func(T, error)) {
	d.Scheduler.Aside(func() {
		result, err := work()
		d.onScreen(func() { then(result, err) })
	})
}

// Report gives background work a way to tell the window how far it is.
func Report[T any](d *Desk, show func(T)) func(T) {
	return func(news T) { d.onScreen(func() { show(news) }) }
}

// Soon comes back to the window once what it is doing now is done.
func (d *Desk) Soon(then func()) { d.Scheduler.Go(func() { d.onScreen(then) }) }

// Later comes back to the window after a while.
func (d *Desk) Later(wait time.Duration, then func()) {
	d.Scheduler.After(wait, func() { d.onScreen(then) })
}

// Ask opens a form.
func (d *Desk) Ask(form widgets.Form) *widgets.Dialog {
	return widgets.ShowDialog(d.Window.Canvas(), form)
}

// Problem is an error as a form or a blocked button shows it; none is empty.
func Problem(err error) string {
	if err == nil {
		return ""
	}
	return words.Sentence(err)
}
