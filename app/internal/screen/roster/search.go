package roster

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// matching keeps the entries that hold every word typed, whatever the case or accents.
func matching(entries []store.Entry, typed string) []store.Entry {
	query := words.ParseQuery(typed)
	if len(query) == 0 {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry store.Entry) bool {
		return !query.Matches(entry.Name, entry.Race, entry.Classes, entry.Condition)
	})
}

// Characters reads the library for a search of everything.
func (s *Screen) Characters(then func([]view.Findable)) {
	library := s.ui.Library
	view.Fetch(s.ui, func() (store.Listing, error) { return library.List(), nil }, func(listing store.Listing) {
		var rows []view.Findable
		for _, entry := range listing.Entries {
			facts := entry.Race + " " + entry.Classes
			rows = append(rows, view.Findable{Text: facts, Row: view.Row{
				Icon: theme.AccountIcon(), Ink: widgets.Gold, Name: entry.Name, Detail: facts, Count: "Play", Open: func() { s.ui.Open(entry.Path) },
			}})
		}
		then(rows)
	})
}
