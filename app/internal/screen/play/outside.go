package play

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// outsideNotice names a file that the roster does not list. A mail attachment, say, may be gone by tomorrow.
type outsideNotice struct {
	view    fyne.CanvasObject
	path    *widgets.Text
	library store.Library
}

func (s *Screen) newOutsideNotice() *outsideNotice {
	o, panel := &outsideNotice{path: view.Small("").Lines(2), library: s.ui.Library}, widgets.NewPanel(widgets.Surface)
	panel.Outline(widgets.GoldFill)
	o.view = panel.Holding(widgets.Row(widgets.Gap,
		widgets.NewLabel("Not in your roster", widgets.Strong), widgets.Grow(o.path),
		widgets.NewButton("Import", func() { s.OnImport(s.hero) })))
	return o
}

func (o *outsideNotice) show(hero *session.Character) {
	file := hero.Origin.Path
	if whole, err := filepath.Abs(file); err == nil {
		file = whole
	}
	folder := filepath.Dir(file)
	o.path.Set("Changes are saved to " + file)
	widgets.Reveal(!disk.SamePath(folder, o.library.Folder) && !disk.SamePath(folder, o.library.NPCs().Folder), o.view)
}
