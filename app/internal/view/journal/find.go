package journal

import (
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Findable lists the latest notes for a search of everything. The journal's own search reaches the rest.
func (j *Panel) Findable() (rows []view.Findable) {
	const mostLines = 5000
	depth := 0
	for line := range j.story.Timeline() {
		if at, prose := depth, line.Prose(); prose != "" {
			row := view.Row{Icon: widgets.BookIcon, Ink: widgets.Dim, Name: "In the journal", Detail: words.Shorten(prose, 200), Open: func() { j.OpenAt(at) }}
			rows = append(rows, view.Findable{Row: row, Text: prose})
		}
		if depth++; depth == mostLines {
			break
		}
	}
	return rows
}
