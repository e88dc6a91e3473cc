package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// askRecap shows what the players would get, and saves it.
func (s *Screen) askRecap() {
	c, e := s.campaign(), &editor.Editor{}
	scope, asPDF := session.Excerpt{LastNight: true, Recap: true}, false
	preview := widgets.NewText("", widgets.Body)
	e.Follow(func() { preview.Set(previewOf(c.Entries(scope))) })
	fields := []fyne.CanvasObject{
		excerptFields(e, &scope, &asPDF), view.Small("It holds what you and they wrote for everyone, handouts, spoils, new levels and a line for each fight."),
		widgets.Tall(280, widgets.NewPanel(widgets.Ground), widgets.Pad(0, 8, widgets.NewScroller(12, preview).View)),
	}
	e.Ask(s.ui, widgets.Form{Title: "Recap for the players", Width: 640, Confirm: "Export", Fields: fields}, func() error {
		s.ui.ExportTimeline(c, scope, asPDF)
		return nil
	})
}

func previewOf(entries []journal.Entry) string {
	const mostLines, longest = 100, 1000
	lines := []string{words.When(entries == nil, "Nothing has happened yet.")}
	for _, entry := range entries[:min(len(entries), mostLines)] {
		lines = append(lines, words.Shorten(words.Joined(": ", entry.Title, entry.Detail), longest))
	}
	return words.Joined("\n\n", append(lines, words.When(len(entries) > mostLines, fmt.Sprintf("And %d more.", len(entries)-mostLines)))...)
}
