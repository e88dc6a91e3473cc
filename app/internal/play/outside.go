package play

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/widgets"
)

// newOutside names a file that the roster does not list. A mail attachment, say, may be gone by tomorrow.
func (s *Screen) newOutside() fyne.CanvasObject {
	path, panel := small("").Lines(2), widgets.NewPanel(widgets.Surface)
	panel.Outline(widgets.GoldFill)
	view := panel.Holding(widgets.Row(widgets.Gap,
		widgets.NewLabel("Not in your roster", widgets.Strong), widgets.Grow(path),
		widgets.NewButton("Import", func() { s.OnImport(s.hero) })))
	s.takes = append(s.takes, func(*desk.Character) {
		file, library := s.hero.Origin.Path, s.desk.Library
		if whole, err := filepath.Abs(file); err == nil {
			file = whole
		}
		folder := filepath.Dir(file)
		path.Set("Changes are saved to " + file)
		widgets.Reveal(!store.SamePath(folder, library.Folder) && !store.SamePath(folder, library.NPCs().Folder), view)
	})
	return view
}
