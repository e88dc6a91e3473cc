package app

import (
	"errors"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// tidy deals with what the last run left behind: a step cut short, or changes that it could not save.
func (s *shell) tidy() {
	library := s.desk.Library
	desk.Fetch(s.desk, func() ([]string, error) {
		err := library.Recover()
		if library.Reachable() != nil {
			return nil, err
		}
		rescued, unadopted := library.AdoptRescued()
		return rescued, errors.Join(err, unadopted)
	}, func(rescued []string) {
		s.desk.Scheduler.Aside(library.Sweep)
		if len(rescued) > 0 {
			s.desk.Insist("Last time, some changes could not be saved. They are kept beside the originals as " + words.List(rescued, "and") + ".")
		}
	})
}

func (s *shell) libraryMenu() *fyne.MenuItem {
	d := s.desk
	return &fyne.MenuItem{Label: "Library", ChildMenu: fyne.NewMenu("",
		s.item("Show the library folder", nil, func() { d.ShowFolder(d.Library.Folder) }),
		s.item("Choose the library folder…", nil, s.askLibraryFolder),
		fyne.NewMenuItemSeparator(),
		s.item("Back up the library…", nil, func() { d.ChooseFolder("Back up the library", "Back up here", s.backUp) }),
		s.item("Restore a library backup…", nil, func() {
			d.ChooseFile("Restore a library backup", "Restore", []string{store.ArchiveExtension}, s.restoreArchive)
		}))}
}

func (s *shell) backUp(folder string) {
	library := s.desk.Library
	desk.Fetch(s.desk, func() (string, error) { return library.Archive(folder) }, func(path string) {
		s.desk.Tell("The whole library, including what is kept private, is saved as " + path)
	})
}

func (s *shell) restoreArchive(path string) {
	library := s.desk.Library
	desk.Fetch(s.desk, func() (store.Unpacked, error) { return library.Unarchive(path) }, func(result store.Unpacked) {
		s.desk.Rescan()
		s.ShowRoster()
		s.desk.Insist(result.String())
	})
}

func (s *shell) askLibraryFolder() {
	d := s.desk
	if d.Library.Fixed {
		d.Insist("UNBOWED_HOME names the library folder. Unset it to choose one here.")
		return
	}
	bring := widgets.NewCheck("Copy my characters and campaigns there", nil)
	bring.Set(d.Library.Reachable() == nil)
	dialog := d.Ask(widgets.Form{Title: "The library folder", Width: 540, Confirm: "Choose a folder…", Fields: []fyne.CanvasObject{
		widgets.NewText(d.Library.Folder, widgets.Body),
		widgets.NewText("It can be a folder that a sync service keeps. Nothing is removed from this one, or replaced in the other.", widgets.Small),
		bring.View,
	}, Submit: func() string {
		d.Soon(func() {
			d.ChooseFolder("The library folder", "Use this folder", func(folder string) { s.moveLibrary(folder, bring.Ticked()) })
		})
		return ""
	}})
	if d.Settings.Library != "" {
		dialog.Also("Use the usual one", func() string {
			s.moveLibrary("", bring.Ticked())
			return ""
		})
	}
}

func (s *shell) moveLibrary(folder string, bring bool) {
	d := s.desk
	from, to := d.Library, d.Library.In(folder)
	desk.Fetch(d, func() (copied store.Unpacked, _ error) {
		if !bring {
			return copied, nil
		}
		return from.CopyInto(to)
	}, func(copied store.Unpacked) {
		d.Configure(func(settings *store.Settings) { settings.Library = folder })
		// Whatever the old folder cannot take is rescued, and turns up in the new one.
		_ = s.close()
		s.open(d.With(to))
		s.start(nil)
		s.desk.Insist("The library is now in " + to.Folder + "\n" + copied.String())
	})
}
