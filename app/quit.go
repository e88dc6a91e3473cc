package app

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/words"
	"unbowed/widgets"
)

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
