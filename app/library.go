package app

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/widgets"
)

func (s *shell) libraryMenu() *fyne.MenuItem {
	ui := s.ui
	return &fyne.MenuItem{Label: "Library", ChildMenu: fyne.NewMenu("",
		s.item("Show the library folder", nil, func() { ui.ShowFolder(ui.Library.Folder) }),
		s.item("Choose the library folder…", nil, s.askLibraryFolder),
		fyne.NewMenuItemSeparator(),
		s.item("Back up the library…", nil, func() { ui.SaveAs("Back up the library", "Back up", store.ArchiveName(), s.backUp) }),
		s.item("Restore a library backup…", nil, func() {
			ui.ChooseFile("Restore a library backup", "Restore", []string{store.ArchiveExtension}, s.restoreArchive)
		}))}
}

func (s *shell) backUp(path string) {
	library := s.ui.Library
	view.Fetch(s.ui, func() (string, error) { return path, library.Archive(path) }, func(path string) {
		s.ui.Tell("The whole library, including what is kept private, is saved as " + path)
	})
}

func (s *shell) restoreArchive(path string) {
	library := s.ui.Library
	view.Fetch(s.ui, func() (store.Unpacked, error) { return library.Unarchive(path) }, func(result store.Unpacked) {
		s.ui.Session.Rescan()
		s.ShowRoster()
		s.ui.Insist(result.String())
	})
}

func (s *shell) askLibraryFolder() {
	ui := s.ui
	if ui.Library.Fixed {
		ui.Insist("UNBOWED_HOME names the library folder. Unset it to choose one here.")
		return
	}
	bring := widgets.NewCheck("Copy my characters and campaigns there", nil)
	bring.Set(ui.Library.Reachable() == nil)
	dialog := ui.Ask(widgets.Form{Title: "The library folder", Width: 540, Confirm: "Choose a folder…", Fields: []fyne.CanvasObject{
		widgets.NewText(ui.Library.Folder, widgets.Body),
		widgets.NewText("It can be a folder that a sync service keeps. Nothing is removed from this one, or replaced in the other.", widgets.Small),
		bring.View,
	}, Submit: func() string {
		ui.Soon(func() {
			ui.ChooseFolder("The library folder", "Use this folder", func(folder string) { s.moveLibrary(folder, bring.Ticked()) })
		})
		return ""
	}})
	if ui.Settings.Library != "" {
		dialog.Also("Use the usual one", func() string {
			s.moveLibrary("", bring.Ticked())
			return ""
		})
	}
}

func (s *shell) moveLibrary(folder string, bring bool) {
	ui := s.ui
	from, to := ui.Library, ui.Library.In(folder)
	view.Fetch(ui, func() (copied store.Unpacked, _ error) {
		if !bring {
			return copied, nil
		}
		return from.CopyInto(to)
	}, func(copied store.Unpacked) {
		ui.Configure(func(settings *store.Settings) { settings.Library = folder })
		// Whatever the old folder cannot take is rescued, and turns up in the new one.
		unsaved := s.close()
		host := ui.Host
		host.Library = to
		s.open(host)
		s.start(nil)
		s.ui.Insist(strings.TrimSpace("The library is now in " + to.Folder + "\n" + copied.String() + "\n" + view.Problem(unsaved)))
	})
}
