package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/screen/play"
	"unbowed/app/internal/screen/printing"
	"unbowed/app/internal/screen/roster"
	"unbowed/app/internal/screen/rulebook"
	"unbowed/app/internal/screen/solo"
	"unbowed/app/internal/screen/table"
	"unbowed/app/internal/screen/wizard"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/ordeal"
	"unbowed/app/internal/view/tables"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// The least that the screens reflow to, which is 1280 × 720 at a scale of 150%. A smaller window scrolls.
const leastWidth, leastHeight = 850, 450

// shell is the window: the rail, the menus, and one screen at a time.
type shell struct {
	program fyne.App
	ui      *view.UI
	tables  *tables.List
	roster  *roster.Screen
	wizard  *wizard.Screen
	// play is built when the first character opens.
	play    *play.Screen
	current screen
	holder  *fyne.Container
	room    *container.Scroll
	rail    fyne.CanvasObject
	// ordeal takes the place of the rail and the screen while it is open.
	ordeal *ordeal.Scene
	// rescaling counts recent changes of text size, during which the window's size is not the player's choice.
	rescaling int

	rosterPlace, playPlace, wizardPlace widgets.Place
	menus                               *menus
	playKeys                            map[view.PlayKey]*fyne.MenuItem
	// inAltCode holds from a key of the number pad until Alt is let go. Windows types a character so, by a number that may have letters.
	inAltCode bool

	// table is built when first opened.
	table      *table.Screen
	tablePlace widgets.Place

	// solo is built when first opened.
	solo      *solo.Screen
	soloPlace widgets.Place

	// printing is built when first opened.
	printing   *printing.Screen
	printPlace widgets.Place

	// rules is built when first opened.
	rules      *rulebook.Screen
	rulesPlace widgets.Place
}

func newShell(program fyne.App, host view.Host) *shell {
	s := &shell{program: program}
	s.open(host)
	return s
}

// open fills the window for a library, in place of any before it.
func (s *shell) open(host view.Host) {
	*s = shell{program: s.program, holder: widgets.Stack(), playKeys: make(map[view.PlayKey]*fyne.MenuItem)}
	settings, err := host.Library.LoadSettings()
	s.applyTheme(settings)
	s.ui = view.New(host, s, settings)
	s.tables = tables.New(s.ui)
	if err != nil {
		s.ui.Insist(words.Sentence(err) + " The usual settings are in use.")
	}
	s.wizard = wizard.New(s.ui)
	s.roster = roster.New(s.ui, s.wizard.Unfinished)
	s.rosterPlace = widgets.NewPlace("Roster", theme.ListIcon(), s.ShowRoster)
	s.playPlace = widgets.NewPlace("Play", widgets.DiamondIcon, s.resume)
	s.roster.OnListed = s.offerResume
	s.wizardPlace = widgets.NewPlace("Create", theme.ContentAddIcon(), s.ShowWizard)
	s.rulesPlace = widgets.NewPlace("Rules", widgets.BookIcon, s.showRules)
	s.tablePlace = widgets.NewPlace("Table", widgets.SwordsIcon, s.ShowTable)
	s.soloPlace = widgets.NewPlace("Solo", widgets.MoonIcon, s.showSolo)
	s.printPlace = widgets.NewPlace("Print", theme.DocumentPrintIcon(), s.showPrint)
	s.ordeal = ordeal.New(s.ui, s.showOrdeal)
	s.menus = s.newMenus()
	s.room = widgets.Least(leastWidth-widgets.RailWidth, leastHeight, s.holder)
	notices := s.ui.Notices
	window := host.Window
	window.SetPadded(false)
	s.rail = widgets.Rail(s.rosterPlace.View, s.playPlace.View, s.wizardPlace.View, s.tablePlace.View, s.soloPlace.View, s.printPlace.View, s.rulesPlace.View)
	stage := widgets.NewStage(widgets.Columns(0, s.rail, widgets.Grow(widgets.Column(0, widgets.Grow(s.room, s.ordeal.View), notices.Foot))))
	stage.Homes, stage.OnStrayRune = s.homes, s.strayRune
	window.SetContent(stage)
	window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) { s.drop(dropped) })
	window.SetCloseIntercept(s.quit)
	window.SetOnClosed(s.closed)
	window.Canvas().SetOnTypedKey(s.strayKey)
	window.Canvas().SetOnTypedRune(s.strayRune)
	widgets.OnKeyDown(window.Canvas(), s.keyDown)
}

// start waits for the window to be running, since background work reports to it.
func (s *shell) start(files []string) {
	left := s.ui.Settings.Left
	s.startOnRoster()
	if len(files) == 0 {
		s.reopen(left)
	}
	for _, file := range files {
		s.ui.Open(file)
	}
}

func (s *shell) startOnRoster() {
	s.ui.Session.Recover()
	s.ShowRoster()
}

// Rescanned follows a look at what other programs have done.
func (s *shell) Rescanned() {
	if s.current == screen(s.roster) {
		s.roster.Reload()
	}
}

func (s *shell) applyTheme(settings store.Settings) {
	s.scaleText(settings)
	widgets.Still = settings.Still
	s.program.Settings().SetTheme(widgets.NewTheme(map[store.Theme]widgets.Daylight{
		store.Dark: widgets.AlwaysDark, store.Light: widgets.AlwaysLight, store.SystemTheme: widgets.AsTheSystem,
	}[settings.Theme]))
}
