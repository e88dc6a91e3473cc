package app

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/widgets"
)

// story is the character or the campaign that the open screen shows, or nil.
func (s *shell) story() session.Story {
	if open, tells := s.current.(storied); tells {
		return open.Story()
	}
	return nil
}

// showOrdeal gives the ordeal the whole window, or takes it back.
func (s *shell) showOrdeal() {
	widgets.Reveal(s.ordeal.IsOpen(), s.ordeal.View)
	widgets.Reveal(!s.ordeal.IsOpen(), s.rail, s.room)
	if s.table != nil {
		s.table.ShowPlayers()
	}
}

func (s *shell) ordealItems(m *menus) []*fyne.MenuItem {
	resume := s.item("The latest ordeal", nil, func() {
		if !s.ordeal.Resume(s.story()) {
			s.ui.Tell("There is no fall or maiming to show here.")
		}
	})
	still := s.setting("Keep the dice still", func(settings *store.Settings) { settings.Still = !settings.Still })
	m.follow(&still.Checked, func() bool { return s.ui.Settings.Still })
	return []*fyne.MenuItem{resume, still}
}
