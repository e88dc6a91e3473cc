package app

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/words"
	"unbowed/widgets"
)

// quit stops to ask only when a change could not be written.
func (s *shell) quit() {
	ui := s.ui
	failure := ui.Session.Unsaved()
	if failure == nil {
		ui.Window.Close()
		return
	}
	ui.Ask(widgets.Form{
		Title: "Some changes are not saved", Width: 520, Confirm: "Save to another folder…",
		Fields: []fyne.CanvasObject{widgets.NewText(words.Sentence(failure), widgets.Body)},
		Submit: func() string {
			// The browser opens once this dialog is out of its way.
			ui.Soon(func() {
				ui.ChooseFolder("Save to another folder", "Save and quit", func(folder string) { s.saveAndQuit(folder) })
			})
			return ""
		},
	}).Also("Quit anyway", func() string {
		ui.Window.Close()
		return ""
	})
}

func (s *shell) saveAndQuit(folder string) {
	s.ui.Session.CopyUnsaved(folder, func(err error) {
		if err != nil {
			s.ui.Warn(err)
			return
		}
		s.ui.Window.Close()
	})
}

// close runs after the window is gone, however that came about.
func (s *shell) close() error {
	s.rememberWindow()
	return s.ui.Close()
}
