package app

import (
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/play"
	"unbowed/app/internal/printshop"
	"unbowed/app/internal/roster"
	"unbowed/app/internal/rulebook"
	"unbowed/app/internal/solo"
	"unbowed/app/internal/store"
	"unbowed/app/internal/table"
	"unbowed/app/internal/wizard"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// The least that the screens reflow to; a smaller window scrolls.
const leastWidth, leastHeight = 900, 560

// screen is one of the places on the rail.
type screen interface {
	View() fyne.CanvasObject
	Enter()
	// Homes are where the focus lands, best first.
	Homes() []fyne.CanvasObject
}

// watcher is a screen that shows open characters or the open campaign.
type watcher interface {
	Changed()
	SavingChanged()
}

// seated is a screen on which the campaign's members act through the campaign.
type seated interface{ AtTable() }

// shell is the window: the rail, the menus, and one screen at a time.
type shell struct {
	program fyne.App
	desk    *desk.Desk
	roster  *roster.Screen
	wizard  *wizard.Screen
	// play is built when the first character opens.
	play    *play.Screen
	current screen
	holder  *fyne.Container

	rosterPlace, playPlace, wizardPlace widgets.Place
	menus                               *menus

	// table is built when first opened.
	table      *table.Screen
	tablePlace widgets.Place

	// solo is built when first opened.
	solo      *solo.Screen
	soloPlace widgets.Place

	// printshop is built when first opened.
	printshop  *printshop.Screen
	printPlace widgets.Place

	// rules is built when first opened.
	rules      *rulebook.Screen
	rulesPlace widgets.Place
}

func newShell(program fyne.App, host desk.Host) *shell {
	s := &shell{program: program}
	s.open(host)
	return s
}

// open fills the window for a library, in place of any before it.
func (s *shell) open(host desk.Host) {
	*s = shell{program: s.program, holder: widgets.Stack()}
	settings, err := host.Library.LoadSettings()
	s.applyTheme(settings)
	if s.desk = desk.New(host, s, settings); err != nil {
		s.desk.Insist(words.Sentence(err) + " The usual settings are in use.")
	}
	s.wizard = wizard.New(s.desk)
	s.roster = roster.New(s.desk, s.wizard.Unfinished)
	s.rosterPlace = widgets.NewPlace("Roster", theme.ListIcon(), s.ShowRoster)
	s.playPlace = widgets.NewPlace("Play", widgets.DiamondIcon, s.resume)
	s.roster.OnListed = s.offerResume
	s.wizardPlace = widgets.NewPlace("Create", theme.ContentAddIcon(), s.ShowWizard)
	s.rulesPlace = widgets.NewPlace("Rules", widgets.BookIcon, s.showRules)
	s.tablePlace = widgets.NewPlace("Table", widgets.SwordsIcon, s.ShowTable)
	s.soloPlace = widgets.NewPlace("Solo", widgets.MoonIcon, s.showSolo)
	s.printPlace = widgets.NewPlace("Print", theme.DocumentPrintIcon(), s.showPrint)
	s.menus = s.newMenus()
	notices := s.desk.Notices
	window := host.Window
	window.SetPadded(false)
	stage := widgets.NewStage(widgets.Columns(0,
		widgets.Rail(s.rosterPlace.View, s.playPlace.View, s.wizardPlace.View, s.tablePlace.View, s.soloPlace.View, s.printPlace.View, s.rulesPlace.View),
		widgets.Grow(
			widgets.Column(0, notices.Banner, widgets.Grow(widgets.Least(leastWidth-widgets.RailWidth, leastHeight, s.holder))),
			notices.Toast)))
	stage.Homes = s.homes
	window.SetContent(stage)
	window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) { s.drop(dropped) })
	window.SetCloseIntercept(s.quit)
	window.SetOnClosed(s.desk.Leave)
	window.Canvas().SetOnTypedKey(s.strayKey)
}

// start waits for the window to be running, since background work reports to it.
func (s *shell) start(files []string) {
	s.tidy()
	s.ShowRoster()
	for _, file := range files {
		s.desk.Open(file)
	}
}

func (s *shell) drop(dropped []fyne.URI) {
	var paths []string
	for _, uri := range dropped {
		if path := filepath.FromSlash(uri.Path()); strings.EqualFold(filepath.Ext(path), store.CampaignExtension) {
			s.ShowTable()
			s.table.Import(path)
		} else if !s.dropPortrait(path) {
			paths = append(paths, path)
		}
	}
	// macOS does not tell us of a double-clicked file, so there a drop is the way to open one.
	if runtime.GOOS == "darwin" && len(paths) == 1 && strings.EqualFold(filepath.Ext(paths[0]), store.Extension) {
		s.desk.Open(paths[0])
	} else if len(paths) > 0 {
		s.roster.Import(paths...)
	}
}

func (s *shell) hero() *desk.Character {
	if s.play == nil {
		return nil
	}
	return s.play.Hero()
}

// ShowRoster opens the roster.
func (s *shell) ShowRoster() {
	s.desk.Watch(s.desk.Library.Folder)
	s.show(s.roster, "")
}

// ShowWizard opens the wizard, where the player left it.
func (s *shell) ShowWizard() { s.show(s.wizard, "New character") }

// ShowPlay opens a character.
func (s *shell) ShowPlay(hero *desk.Character) {
	if s.play == nil {
		s.play = play.New(s.desk)
		s.play.OnImport = s.importOpen
	}
	s.play.Take(hero)
	s.rememberHero(hero)
	s.show(s.play, words.Shorten(hero.Sheet.Name(), 60))
}

// ShowTable opens the campaign.
func (s *shell) ShowTable() {
	if s.table == nil {
		s.table = table.New(s.desk)
	}
	s.show(s.table, "Table")
}

func (s *shell) showSolo() {
	if s.solo == nil {
		s.solo = solo.New(s.desk)
	}
	s.show(s.solo, "Solo")
}

// Changed brings the open screen up to date.
func (s *shell) Changed() {
	if s.current == screen(s.table) && s.solo != nil && s.solo.FightIsOver() {
		s.showSolo()
	} else if open, watches := s.current.(watcher); watches {
		open.Changed()
	}
}

// SavingChanged is Changed for the state of a file.
func (s *shell) SavingChanged() {
	if open, watches := s.current.(watcher); watches {
		open.SavingChanged()
	}
}

func (s *shell) showRules() {
	if s.rules == nil {
		s.rules = rulebook.New(s.desk, s.hero)
	}
	s.show(s.rules, "Rules")
}

// find searches the rules or the solo journal while they are open, and otherwise the roster.
func (s *shell) find() {
	if s.current == screen(s.solo) {
		s.solo.Find()
		return
	}
	if s.current == screen(s.rules) {
		s.rules.Find()
		return
	}
	s.ShowRoster()
	s.roster.Find()
	// A roster that was last seen empty has no field until it has reloaded.
	s.desk.Soon(s.roster.Find)
}

func (s *shell) show(next screen, title string) {
	window := s.desk.Window
	window.Canvas().Unfocus()
	if s.current != nil && next != s.current {
		s.desk.Notices.Dismiss()
	}
	s.current = next
	_, s.desk.AtTable = next.(seated)
	widgets.Front(s.holder, next.View())
	s.rosterPlace.Mark(next == screen(s.roster))
	s.playPlace.Mark(next == screen(s.play))
	s.wizardPlace.Mark(next == screen(s.wizard))
	s.tablePlace.Mark(next == screen(s.table))
	s.soloPlace.Mark(next == screen(s.solo))
	s.printPlace.Mark(next == screen(s.printshop))
	s.rulesPlace.Mark(next == screen(s.rules))
	if title != "" {
		title += " – "
	}
	window.SetTitle(title + "Unbowed")
	s.offerResume()
	next.Enter()
}

func (s *shell) rescan() {
	s.desk.Rescan()
	if s.current == screen(s.roster) {
		s.roster.Reload()
	}
}

func (s *shell) applyTheme(settings store.Settings) {
	s.scaleText(settings)
	s.program.Settings().SetTheme(widgets.NewTheme(map[store.Theme]widgets.Daylight{
		store.Dark: widgets.AlwaysDark, store.Light: widgets.AlwaysLight, store.SystemTheme: widgets.AsTheSystem,
	}[settings.Theme]))
}

// quit stops to ask only when a change could not be written.
func (s *shell) quit() {
	d := s.desk
	failure := d.Unsaved()
	if failure == nil {
		d.Window.Close()
		return
	}
	d.Ask(widgets.Form{
		Title: "Some changes are not saved", Width: 520, Confirm: "Save to another folder…",
		Fields: []fyne.CanvasObject{widgets.NewText(words.Sentence(failure), widgets.Body)},
		Submit: func() string {
			// The browser opens once this dialog is out of its way.
			d.Soon(func() {
				d.ChooseFolder("Save to another folder", "Save and quit", func(folder string) { d.Rescue(folder, d.Window.Close) })
			})
			return ""
		},
	}).Also("Quit anyway", func() string {
		d.Window.Close()
		return ""
	})
}

// close runs after the window is gone, however that came about.
func (s *shell) close() error {
	s.rememberWindow()
	if s.play != nil {
		s.play.Finish()
	}
	if s.table != nil {
		s.table.Finish()
	}
	if s.solo != nil {
		s.solo.Finish()
	}
	return s.desk.Close()
}
