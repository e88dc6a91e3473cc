package app

import (
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
)

// ImportSheet is as in view.Navigator.
func (s *shell) ImportSheet(path string) { s.roster.Import(path) }

func (s *shell) drop(dropped []fyne.URI) {
	var paths, notes []string
	for _, uri := range dropped {
		if path := filepath.FromSlash(uri.Path()); format.IsCampaign(path) {
			s.ShowTable()
			s.table.Import(path)
		} else if strings.EqualFold(filepath.Ext(path), format.BestiaryExtension) {
			s.ShowTable()
			s.table.ImportFoes(path)
		} else if store.MayHoldTables(path) {
			notes = append(notes, path)
		} else if !s.dropPortrait(path) {
			paths = append(paths, path)
		}
	}
	if notes != nil {
		s.tables.Import(notes...)
	}
	// macOS does not tell us of a double-clicked file, so there a drop is the way to open one.
	if runtime.GOOS == "darwin" && len(paths) == 1 && strings.EqualFold(filepath.Ext(paths[0]), format.Extension) {
		s.ui.Open(paths[0])
	} else if len(paths) > 0 {
		s.roster.Import(paths...)
	}
}
