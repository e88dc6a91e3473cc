package app

import (
	"log"
	"runtime/debug"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/platform"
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

func (s *shell) closed() {
	s.ui.Session.Leave()
	platform.Expect()
}

// close runs after the window is gone, however that came about.
func (s *shell) close() (unsaved error) {
	// After a crash the screens may be in any state, and the steps that were taken must not depend on them.
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic: %v\n%s", cause, debug.Stack())
			unsaved = s.ui.Session.Close()
		}
	}()
	s.rememberWindow()
	s.rememberSpot()
	return s.ui.Close()
}
