package app

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/screen/play"
	"unbowed/app/internal/screen/rulebook"
	"unbowed/app/internal/screen/solo"
	"unbowed/app/internal/screen/table"
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// screen is one of the places on the rail.
type screen interface {
	View() fyne.CanvasObject
	Enter()
	// Homes are where the focus lands, best first.
	Homes() []fyne.CanvasObject
}

// watcher is a screen that shows open characters or the open campaign.
type watcher interface{ Changed() }

// tabbed is a screen with tabs and a journal.
type tabbed interface {
	Tabs() *view.Tabs
	NextTab()
	Write()
}

func (s *shell) hero() *session.Character {
	if s.play == nil {
		return nil
	}
	return s.play.Hero()
}

// ShowRoster opens the roster.
func (s *shell) ShowRoster() {
	s.ui.Session.Watch(s.ui.Library.Folder)
	s.show(s.roster, "")
}

// ShowWizard opens the wizard, where the player left it. It returns to the Table or to Solo, and from elsewhere leads into play.
func (s *shell) ShowWizard() {
	if s.current != screen(s.wizard) && s.current != screen(s.rules) {
		s.wizard.Return = map[screen]func(){s.table: s.ShowTable, s.solo: s.showSolo}[s.current]
	}
	s.show(s.wizard, "New character")
}

// ShowPlay opens a character.
func (s *shell) ShowPlay(hero *session.Character) {
	s.putInPlay(hero)
	s.show(s.play, words.Shorten(hero.Sheet.Name(), 60))
}

// putInPlay makes a character the one that Play and Print open on.
func (s *shell) putInPlay(hero *session.Character) {
	if s.play == nil {
		s.play = play.New(s.ui)
		s.play.OnImport = s.importOpen
		// Solo builds it without showing it, and a change of theme reaches only what the window holds.
		widgets.Reveal(false, s.play.View())
		s.holder.Add(s.play.View())
	}
	s.play.Take(hero)
	s.rememberHero(hero)
	s.offerResume()
}

// ShowTable opens the campaign.
func (s *shell) ShowTable() {
	if s.table == nil {
		s.table = table.New(s.ui, s.tables)
	}
	s.show(s.table, "Table")
}

func (s *shell) showSolo() {
	if s.solo == nil {
		s.solo = solo.New(s.ui, s.tables, s.putInPlay)
	}
	s.show(s.solo, "Solo")
}

// StartAdventure opens the Solo screen on a new story.
func (s *shell) StartAdventure() {
	s.showSolo()
	s.solo.Start()
}

// Changed brings the open screen up to date.
func (s *shell) Changed() {
	if s.table != nil {
		s.table.ShowPlayers()
	}
	if open, watches := s.current.(watcher); watches {
		open.Changed()
		s.rememberSpot()
	}
	s.ordeal.Follow(s.story(), false)
}

func (s *shell) showRules() {
	if s.rules == nil {
		s.rules = rulebook.New(s.ui, s.hero)
	}
	s.show(s.rules, "Rules")
}

// searchable is a screen with a search of its own.
type searchable interface{ Find() }

// find searches what the open screen shows, or else the roster.
func (s *shell) find() {
	if open, searches := s.current.(searchable); searches && s.current != screen(s.roster) {
		open.Find()
		return
	}
	s.ShowRoster()
	s.roster.Find()
	// A roster that was last seen empty has no field until it has reloaded.
	s.ui.Promptly(s.roster.Find)
}

func (s *shell) show(next screen, title string) {
	s.ordeal.Close()
	window := s.ui.Window
	window.Canvas().Unfocus()
	if s.current != nil && next != s.current {
		s.ui.Notices.Dismiss()
		s.room.ScrollToOffset(fyne.Position{})
	}
	s.ui.Notices.MoveTo(s.ui.Notices.Foot)
	s.current = next
	s.ui.SitAtTable(next == screen(s.table))
	widgets.Front(s.holder, next.View())
	s.rosterPlace.Mark(next == screen(s.roster))
	s.playPlace.Mark(next == screen(s.play))
	s.wizardPlace.Mark(next == screen(s.wizard))
	s.tablePlace.Mark(next == screen(s.table))
	s.soloPlace.Mark(next == screen(s.solo))
	s.printPlace.Mark(next == screen(s.printing))
	s.rulesPlace.Mark(next == screen(s.rules))
	if title != "" {
		title += " – "
	}
	window.SetTitle(title + "Unbowed")
	s.offerResume()
	next.Enter()
	s.ordeal.Follow(s.story(), true)
	s.rememberSpot()
}
