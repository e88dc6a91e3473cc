package roster

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/paper"
	"unbowed/app/internal/store"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func short(name string) string { return words.Shorten(name, 60) }

func (s *Screen) menu(entry store.Entry) []*fyne.MenuItem {
	d := s.desk
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Play", func() { s.open(entry) }),
		fyne.NewMenuItem("Print", func() { d.Print(d.At(entry.Path)) }),
		fyne.NewMenuItem("Duplicate", func() { s.duplicate(entry) }),
		fyne.NewMenuItem("Export a copy…", func() { d.Export(d.At(entry.Path)) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Move to the bin", func() { s.delete(entry) }),
	}
}

func (s *Screen) duplicate(entry store.Entry) {
	desk.Fetch(s.desk, func() (store.Document, error) { return s.desk.Library.Duplicate(entry.Path) }, func(doc store.Document) {
		s.Reload()
		s.desk.Tell(short(doc.Record.State.Name) + " is in the roster.")
	})
}

func (s *Screen) delete(entry store.Entry) {
	desk.Fetch(s.desk, func() (string, error) { return s.desk.Library.Delete(entry.Path) }, func(binned string) {
		s.desk.Forget(entry.Path)
		s.desk.ShowRoster()
		s.undelete = func() { s.restore(binned, entry.Name) }
		s.desk.TellWith(short(entry.Name)+" is in the bin.", desk.Offer{Label: "Undo", Take: s.Undo})
	})
}

// Undo takes back the latest move to the bin.
func (s *Screen) Undo() {
	if s.undelete != nil {
		s.undelete()
	}
}

// Redo has nothing to bring back here.
func (*Screen) Redo() {}

// CopyFromPaper opens the form for a character that already exists.
func (s *Screen) CopyFromPaper() { paper.Open(s.desk, ruleset.Standard()) }

func (s *Screen) restore(path, name string) {
	s.undelete = nil
	desk.Fetch(s.desk, func() (string, error) { return s.desk.Library.Restore(path) }, func(string) {
		s.Reload()
		s.desk.Tell(short(name) + " is back in the roster.")
	})
}

// ChooseImport asks for a character file and imports it.
func (s *Screen) ChooseImport() {
	s.desk.ChooseFile("Import a character", "Import", []string{store.Extension}, func(path string) { s.Import(path) })
}

// Import copies character files into the library, and says what became of each.
func (s *Screen) Import(paths ...string) {
	troubled := false
	desk.Fetch(s.desk, func() (lines []string, _ error) {
		for _, path := range paths {
			doc, arrival, err := s.desk.Library.Import(path)
			if err != nil {
				// Trouble goes first, where a long message is not cut short.
				lines, troubled = append([]string{words.Sentence(err)}, lines...), true
			} else {
				lines = append(lines, fmt.Sprintf(arrivals[arrival], short(doc.Record.State.Name)))
			}
		}
		return lines, nil
	}, func(lines []string) {
		s.desk.ShowRoster()
		if troubled {
			s.desk.Insist(strings.Join(lines, "\n"))
		} else {
			s.desk.Tell(strings.Join(lines, "\n"))
		}
	})
}

var arrivals = map[store.Arrival]string{
	store.Added:        "%s is in the roster.",
	store.AlreadyThere: "%s was already in the roster, just the same.",
	store.KeptBoth:     "You had another version of this character, so both are kept. The new one is %s.",
}
