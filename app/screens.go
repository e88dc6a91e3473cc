package app

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/play"
	"unbowed/app/internal/rulebook"
	"unbowed/app/internal/solo"
	"unbowed/app/internal/table"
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
type watcher interface {
	Changed()
	SavingChanged()
}

// tabbed is a screen with tabs and a journal.
type tabbed interface {
	NextTab()
	Write()
}

// seated is a screen on which the campaign's members act through the campaign.
type seated interface{ AtTable() }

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
	s.putInPlay(hero)
	s.show(s.play, words.Shorten(hero.Sheet.Name(), 60))
}

// putInPlay makes a character the one that Play and Print open on.
func (s *shell) putInPlay(hero *desk.Character) {
	if s.play == nil {
		s.play = play.New(s.desk)
		s.play.OnImport = s.importOpen
	}
	s.play.Take(hero)
	s.rememberHero(hero)
	s.offerResume()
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
		s.solo = solo.New(s.desk, s.putInPlay)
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
		s.room.ScrollToOffset(fyne.Position{})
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
