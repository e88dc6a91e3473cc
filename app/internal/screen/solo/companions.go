package solo

import (
	"slices"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// findCompanion offers the library's characters, and the ready-made ones that it lacks.
func (s *Screen) findCompanion() {
	ui, game := s.ui, s.campaign
	view.Fetch(ui, func() ([]store.Entry, error) { return ui.Library.List().Entries, nil }, func(had []store.Entry) {
		var rows []view.Row
		offer := func(name, about string, source view.Source) {
			rows = append(rows, view.Row{Icon: widgets.ShieldIcon, Ink: widgets.Dim, Name: name, Detail: about, Open: func() {
				view.Fetch(ui, source, func(doc format.Document) { game.Join(doc.MemberID(), ui.Refuse) })
			}})
		}
		for _, entry := range had {
			if !isDead(entry) && !slices.ContainsFunc(game.Members(), func(c *session.Character) bool { return c.Origin.Path == entry.Path }) {
				offer(entry.Name, entry.Race+" · "+entry.Classes, ui.At(entry.Path))
			}
		}
		for _, sample := range session.Samples() {
			if sheet := sample.Sheet(); !holds(had, sample) {
				offer(sheet.Name(), sheet.Summary(), func() (format.Document, error) { return sample.AddTo(ui.Library) })
			}
		}
		s.ui.FindAmong("Who comes along?", "A name, a race or a class", rows)
	})
}
