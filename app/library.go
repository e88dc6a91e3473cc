package app

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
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
			ui.ChooseFile("Restore a library backup", "Restore", []string{store.ArchiveExtension}, s.askToRestore)
		}))}
}

func (s *shell) backUp(path string) {
	library := s.ui.Library
	view.Run(s.ui, func() error { return library.Archive(path) }, func() {
		s.ui.Tell("The whole library, including what is kept private, is saved as " + path)
	})
}

// askToRestore shows what a library backup would change. Replacing anything is the second choice.
func (s *shell) askToRestore(path string) {
	const mostNamed = 30
	library := s.ui.Library
	view.Fetch(s.ui, func() (store.Unpacked, error) { return library.PreviewArchive(path) }, func(preview store.Unpacked) {
		summary := "It has " + words.Count(preview.Added, "file") + " that the library lacks. Nothing that you have added since is removed."
		if len(preview.Repaired) > 0 {
			summary += " It repairs " + words.Shorten(words.List(preview.Repaired, "and"), 200) + "."
		}
		fields := []fyne.CanvasObject{widgets.NewText(summary, widgets.Body)}
		if len(preview.Differing) > 0 {
			fields = append(fields, widgets.NewText("Different in the backup: "+words.Count(len(preview.Differing), "file"), widgets.Heading))
		}
		for _, one := range preview.Differing[:min(mostNamed, len(preview.Differing))] {
			text := words.Capital(one.Name)
			if one.Ours != "" {
				text = "Now: " + one.Ours + "\nBackup: " + one.Theirs
			}
			fields = append(fields, widgets.NewText(text, widgets.Body))
		}
		dialog := s.ui.Ask(widgets.Form{
			Title: "Restore this backup?", Width: 680, Confirm: "Add what is missing", Fields: fields, Submit: s.restoring(path, library.UnarchiveMissing),
		})
		if len(preview.Differing) > 0 {
			dialog.Also("Replace these too", s.restoring(path, library.Unarchive))
		}
	})
}

func (s *shell) restoring(path string, restore func(string) (store.Unpacked, error)) func() string {
	return func() string {
		view.Fetch(s.ui, func() (store.Unpacked, error) { return restore(path) }, func(result store.Unpacked) {
			s.ui.Session.Rescan()
			s.ShowRoster()
			s.ui.Insist(result.String())
		})
		return ""
	}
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
		s.startOnRoster()
		s.ui.Insist(strings.TrimSpace("The library is now in " + to.Folder + "\n" + copied.String() + "\n" + view.Problem(unsaved)))
	})
}
