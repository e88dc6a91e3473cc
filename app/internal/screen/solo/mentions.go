package solo

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/journal"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// lineMenu makes a quest, a person or a clock from a line of the story.
func (s *Screen) lineMenu(line session.Line) []*fyne.MenuItem {
	const mostNames = 6
	if line.Prose() == "" && line.Tone != journal.Omen {
		return nil
	}
	text := words.Unmarked(cmp.Or(line.Prose(), line.Title, line.Detail))
	gist := solo.Gist(text)
	items := []*fyne.MenuItem{
		s.item("Make a quest of it", solo.AddQuest(gist)), s.item("Make a clock of it", solo.AddClock{Name: gist, Segments: usualSegments}),
	}
	people := s.game().Strangers(text)
	for _, person := range people[:min(len(people), mostNames)] {
		items = append(items, s.item("Add "+person.Title+" to the people", solo.KeepPage{Page: person}))
	}
	if len(people) == 0 {
		items = append(items, s.item("Make a person of it", solo.AddPerson(gist, "")))
	}
	return items
}

// lineActs are the Take, Fight and Roll of a line.
func (s *Screen) lineActs(line session.Line) (items []*fyne.MenuItem) {
	if line.Of != nil {
		return nil
	}
	for _, offer := range s.campaign.LineOffers(line.Entry) {
		items = append(items, s.move(offer.Name, offer))
	}
	return items
}

// mentionsButton lists where the name that it is then given appears.
func (s *Screen) mentionsButton(name func() string) *widgets.Button {
	return widgets.NewIconButton(theme.SearchIcon(), "Where it appears in the story", func() { s.showMentions(name()) })
}

func (s *Screen) showMentions(name string) {
	var rows []view.Row
	mentions, depth, placed := solo.Mentions(name), 0, 0
	for line := range s.campaign.Timeline() {
		at := depth
		depth++
		text := words.OneLine(words.Unmarked(line.Sentences()))
		if mentions(text) {
			rows = append(rows, view.Row{Icon: widgets.BookIcon, Ink: widgets.Dim, Name: "Before the first scene", Detail: text, Open: func() {
				s.journal.OpenAt(at)
			}})
		}
		// The timeline runs backward, so a scene's title comes after its lines.
		for ; line.Tone == journal.Scene && placed < len(rows); placed++ {
			rows[placed].Name = line.Title
		}
	}
	slices.Reverse(rows)
	s.ui.FindAmong("Where "+words.Quote(name)+" appears", "Narrow it down", rows)
}
