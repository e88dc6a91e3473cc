// Package view is what the screens share: the window with its notices and dialogs,
// the question card, lists and tabs.
package view

import (
	"image"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/platform"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/export"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Host is what the window stands on. Tests give their own.
type Host struct {
	Window  fyne.Window
	Library store.Library
	Random  dice.Source
	Jobs    session.Scheduler
	// Launch opens a file or folder in the system's own program for it.
	Launch func(path string) error
	// Choose shows the system's file dialog. Without it, Fyne's is used.
	Choose func(platform.Request) (string, error)
	Screen platform.Screen
	// Watching has the window follow what other programs do to the library.
	Watching bool
}

// Navigator opens screens, and keeps the open one up to date.
type Navigator interface {
	ShowRoster()
	ShowWizard()
	ShowPlay(*session.Character)
	// ShowPrint takes a title for a party.
	ShowPrint(layout export.Layout, title string, ticked ...format.Document)
	ShowTable()
	// ImportSheet takes in a PDF, as a drop does.
	ImportSheet(path string)
	// StartAdventure opens the Solo screen on a new story, with a ready-made character.
	StartAdventure()
	// Changed and Rescanned are as in session.Listener.
	Changed()
	Rescanned()
}

// UI is a screen's way to the window and the open library. It is used from the window's goroutine only.
type UI struct {
	Host
	Navigator
	Session  *session.Session
	Settings store.Settings
	// Notices are the messages, for the shell to place around the screens.
	Notices *Notices
	// Campaign is the one that the Table and Solo show, or nil.
	Campaign *session.Campaign
	// Recruiting asks the wizard, as it next opens, to make a member for the Campaign.
	Recruiting bool
	// Ordeal is the one that fills the window, for the players' view to show too.
	Ordeal Ordeal

	settings *session.Writer
	drafts   *drafts
	faces    map[look]image.Image
	// choosing is set while the system's file dialog is open.
	choosing bool
	maimings []*maimingOdds
	// badges show whether each screen's story is on disk.
	badges []func()
	// due is what must be done before the next key.
	due []func()
	// atTable is set while the Table is the open screen.
	atTable bool
}

// Ordeal names a character who is in one. The dice of their entries up to Played have been seen.
type Ordeal struct {
	Hero   *session.Character
	Played int
}

// New opens a library in a window. The theme must already be ours.
func New(host Host, navigator Navigator, settings store.Settings) *UI {
	ui := &UI{Host: host, Navigator: navigator, Settings: settings}
	ui.Notices = newNotices()
	ui.Session = session.New(session.Config{
		Library: host.Library, Random: host.Random, Jobs: host.Jobs, Post: fyne.Do, Watching: host.Watching,
	}, listener{ui})
	ui.SitAtTable(false)
	ui.settings = ui.Session.NewWriter()
	ui.Session.LoadDefaultRules()
	ui.loadDrafts()
	return ui
}

// listener passes on what the session has to tell.
type listener struct{ *UI }

func (l listener) Notify(text string) { l.Insist(text) }

func (l listener) Changed() {
	l.Notices.moveOn()
	l.Navigator.Changed()
}

func (l listener) SavingChanged() {
	l.Notices.showUnsaved(l.Session.Unsaved())
	l.showSaving()
}

func (ui *UI) showSaving() {
	for _, show := range ui.badges {
		show()
	}
}

// Configure changes the settings and keeps them.
func (ui *UI) Configure(change func(*store.Settings)) {
	change(&ui.Settings)
	settings := ui.Settings
	ui.SitAtTable(ui.atTable)
	ui.settings.Write(func() error { return ui.Library.SaveSettings(settings) })
}

// SitAtTable says whether the Table is the open screen, which has its own choice of who rolls.
func (ui *UI) SitAtTable(there bool) {
	ui.atTable = there
	ui.Session.OwnDice, ui.Session.PlayersCall = ui.Settings.OwnDice, false
	if rollers := ui.Settings.Rollers(); there {
		ui.Session.OwnDice, ui.Session.PlayersCall = rollers == store.EveryoneRolls, rollers == store.PlayersRoll
	}
}

// Close takes the number that is being typed, and finishes saving.
func (ui *UI) Close() error {
	ui.Session.Leave()
	if field, typing := ui.Window.Canvas().Focused().(*widgets.Entry); typing && field.OnLeft != nil {
		field.OnLeft()
	}
	return ui.Session.Close()
}

// Focus gives a control the keyboard.
func (ui *UI) Focus(control fyne.Focusable) { widgets.Focus(ui.Window.Canvas(), control) }

// Problem is an error as a form or a blocked button shows it; none is empty.
func Problem(err error) string {
	if err == nil {
		return ""
	}
	return words.Sentence(err)
}

// Height is the room for a screen, counting what a notice takes: one that comes and goes must not rearrange it.
func (ui *UI) Height() float32 { return ui.Window.Content().Size().Height }
