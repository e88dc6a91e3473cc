package app

import (
	"errors"
	"io/fs"
	"math"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
)

// windowSize is the size that the window was left at, or as much of it as fits the screen, in the units of the current text size.
func (s *shell) windowSize() fyne.Size {
	const least, most = 300, 8000
	settings := s.ui.Settings
	width, height := settings.Width, settings.Height
	if min(width, height) < least || max(width, height) > most {
		width, height = 1280, 720
	}
	by := magnification(settings)
	width, height = s.ui.Screen.Fit(width, height, float64(by))
	return fyne.NewSize(float32(width)/by, float32(height)/by)
}

func (s *shell) rememberWindow() {
	if s.rescaling > 0 {
		return
	}
	size, by := s.ui.Window.Canvas().Size(), magnification(s.ui.Settings)
	width, height := int(math.Round(float64(size.Width*by))), int(math.Round(float64(size.Height*by)))
	// Fyne rounds sizes up, by which the window would creep larger at each start.
	const rounding = 3
	if was := s.ui.Settings; max(width-was.Width, was.Width-width, height-was.Height, was.Height-height) > rounding {
		s.ui.Configure(func(settings *store.Settings) { settings.Width, settings.Height = width, height })
	}
}

func (s *shell) rememberHero(hero *session.Character) {
	if path := hero.Origin.Path; path != s.ui.Settings.Character {
		s.ui.Configure(func(settings *store.Settings) { settings.Character = path })
	}
}

func (s *shell) canResume() bool { return s.hero() != nil || s.roster.Lists(s.ui.Settings.Character) }

// resume opens the character last in play, whether in this run or an earlier one.
func (s *shell) resume() {
	if hero := s.hero(); hero != nil {
		s.ShowPlay(hero)
	} else {
		s.ui.Open(s.ui.Settings.Character)
	}
}

func (s *shell) offerResume() {
	reason := ""
	if !s.canResume() {
		reason = "Open a character from the roster first."
	}
	s.playPlace.Block(reason)
	s.menus.update()
}

// The screens, as the settings name them.
const playName, tableName, soloName, wizardName, printName, rulesName = "play", "table", "solo", "create", "print", "rules"

func (s *shell) rememberSpot() {
	names := map[screen]string{s.play: playName, s.table: tableName, s.solo: soloName, s.wizard: wizardName, s.printing: printName, s.rules: rulesName}
	spot := store.Location{Screen: names[s.current]}
	if open, has := s.current.(tabbed); has {
		spot.Tab = string(open.Tabs().Current())
	}
	if s.current != nil && spot != s.ui.Settings.Left {
		s.ui.Configure(func(settings *store.Settings) { settings.Left = spot })
	}
}

// reopen goes from the roster to where the window was left, unless that character or campaign is gone.
func (s *shell) reopen(left store.Location) {
	arrive := func(show func()) {
		if s.current != screen(s.roster) {
			return
		}
		show()
		if open, has := s.current.(tabbed); has && open.Tabs().Button(view.Tab(left.Tab)) != nil {
			open.Tabs().Open(view.Tab(left.Tab))
			s.rememberSpot()
		}
	}
	show := map[string]func(){tableName: s.ShowTable, soloName: s.showSolo, wizardName: s.ShowWizard, printName: s.showPrint, rulesName: s.showRules}[left.Screen]
	switch left.Screen {
	case playName:
		s.ui.Session.OpenCharacter(s.ui.Settings.Character, func(hero *session.Character, err error) {
			if err == nil {
				arrive(func() { s.ShowPlay(hero) })
			} else if !errors.Is(err, fs.ErrNotExist) {
				s.ui.Warn(err)
			}
		})
	case tableName, soloName:
		s.ui.ResumeCampaign(func() {
			if s.ui.Campaign != nil {
				arrive(show)
			}
		})
	case wizardName, printName, rulesName:
		show()
	}
}
