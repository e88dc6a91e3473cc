package roster

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) askEmptyBin() {
	view.Fetch(s.ui, s.ui.Library.Binned, func(binned []string) {
		if len(binned) == 0 {
			s.ui.Tell("The bin is already empty.")
			return
		}
		warning := "The bin holds " + words.Count(len(binned), "file") +
			", counting any campaigns, house rules and damaged files. Emptying it cannot be undone."
		s.ui.Ask(widgets.Form{
			Title: "Empty the bin?", Width: 480, Confirm: "Delete for good", Grave: true,
			Fields: []fyne.CanvasObject{widgets.NewText(warning, widgets.Body)},
			Submit: func() string {
				s.erase(binned)
				return ""
			},
		})
	})
}

func (s *Screen) erase(binned []string) {
	s.undelete = nil
	s.ui.Notices.Dismiss()
	view.Run(s.ui, func() error { return store.Erase(binned) }, func() {
		s.ui.Tell("Deleted " + words.Count(len(binned), "file") + ".")
	})
	// Some may have gone even if one could not.
	s.Reload()
}
