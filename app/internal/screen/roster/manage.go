package roster

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/screen/roster/paper"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func short(name string) string { return words.Shorten(name, 60) }

func (s *Screen) menu(entry store.Entry) []*fyne.MenuItem {
	ui := s.ui
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Play", func() { s.open(entry) }),
		fyne.NewMenuItem("Print", func() { ui.Print(ui.At(entry.Path)) }),
		fyne.NewMenuItem("Duplicate", func() { s.duplicate(entry) }),
		fyne.NewMenuItem("Export a copy…", func() { ui.Export(ui.At(entry.Path)) }),
		fyne.NewMenuItem("Earlier versions…", func() { ui.ShowVersions(entry.Path, s.Reload) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Move to the bin", func() { s.delete(entry) }),
	}
}

func (s *Screen) duplicate(entry store.Entry) {
	view.Fetch(s.ui, func() (format.Document, error) { return s.ui.Library.Duplicate(entry.Path) }, func(doc format.Document) {
		s.Reload()
		s.ui.Tell(short(doc.Record.State.Name) + " is in the roster.")
	})
}

func (s *Screen) delete(entry store.Entry) {
	s.ui.Session.Delete(entry.Path, view.OrWarn(s.ui, func(binned string) {
		s.ui.ShowRoster()
		s.undelete = func() { s.restore(binned) }
		s.ui.TellWith(short(entry.Name)+" is in the bin.", view.Offer{Label: "Undo", Take: s.Undo})
	}))
}

// Undo takes back the latest move to the bin, or else the sheets that last came back.
func (s *Screen) Undo() {
	if s.undelete != nil {
		s.undelete()
	} else {
		s.crossSheets(session.Back)
	}
}

// Redo applies the sheets again.
func (s *Screen) Redo() { s.crossSheets(session.Forward) }

// CopyFromPaper opens the form for a character that already exists.
func (s *Screen) CopyFromPaper() { paper.Open(s.ui, s.ui.Session.DefaultRules()) }

func (s *Screen) restore(binned string) {
	s.undelete = nil
	view.Fetch(s.ui, func() (format.Document, error) {
		path, err := s.ui.Library.Restore(binned)
		if err != nil {
			return format.Document{}, err
		}
		return store.Read(path)
	}, func(doc format.Document) {
		s.Reload()
		s.ui.Tell(short(doc.Record.State.Name) + " is back in the roster.")
	})
}

// twinsNote says what follows from two files that hold one character, if there are any.
func twinsNote(listing store.Listing) string {
	first, second, found := listing.Twins()
	if !found {
		return ""
	}
	return fmt.Sprintf("%s is in both %s and %s. A campaign follows the one played last, so move the other to the bin.",
		short(first.Name), filepath.Base(first.Path), filepath.Base(second.Path))
}

// offerRepair leads to the backups of the damaged files, by a menu if there are several.
func (s *Screen) offerRepair(problems []error) {
	var items []*fyne.MenuItem
	for _, problem := range problems {
		if path := view.Damaged(problem); path != "" {
			items = append(items, fyne.NewMenuItem(filepath.Base(path), func() { s.ui.ShowVersions(path, s.Reload) }))
		}
	}
	s.repair.OnTapped = func() { s.repair.DropMenu(items) }
	if len(items) == 1 {
		s.repair.OnTapped = items[0].Action
	}
	widgets.Reveal(len(items) > 0, s.repair)
}
