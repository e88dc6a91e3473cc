package tables

import (
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
)

// Findable reads the tables for a search of everything. They roll into the journal of a story.
func (t *List) Findable(story session.Story, then func([]view.Findable)) {
	view.Fetch(t.ui, t.ui.Library.Tables, func(listed []store.Listed) {
		t.hold(listed)
		hero, alone := story.(*session.Character)
		if !alone {
			then(view.Findables(t.Rows("")...))
			return
		}
		var rows []view.Row
		for _, one := range listed {
			row := t.row(one)
			row.Open = func() { t.rollFor(hero, one) }
			rows = append(rows, row)
		}
		then(view.Findables(rows...))
	})
}

// rollFor writes what a table gives as a note in a character's journal.
func (t *List) rollFor(hero *session.Character, listed store.Listed) {
	library := t.ui.Library
	view.Fetch(t.ui, func() ([]tables.Table, error) { return library.LinkedTables(listed) }, func(linked []tables.Table) {
		_, entries, err := solo.Apply(solo.Game{}, solo.RollOn{Tables: linked}, t.ui.Random)
		if err == nil {
			err = hero.AddNote(entries[0].Sentences())
		}
		t.ui.Refuse(err)
	})
}
