package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const invitation = "Begin a scene, and write what your character does. Where a GM would know the answer, ask the oracle; when you are stuck, roll a prompt."

// newJournal is the middle card: the scene, the timeline, and the field that writes in it.
func (s *Screen) newJournal() fyne.CanvasObject {
	scene, onward := s.newScene()
	s.journal = view.NewJournal(s.ui, view.AsATale, "Write what happens, or roll 2d6+1", onward)
	s.journal.Finder.Add(widgets.NewMenuButton("Scenes", s.sceneMenu).As(widgets.Quiet))
	s.journal.Finder.Add(widgets.NewMenuButton("Export", s.exportMenu).As(widgets.Quiet))
	s.onShow(func() {
		s.journal.Roller, s.journal.Invitation = s.hero, view.Unless(s.game().Scene.Number > 0, invitation)
		s.journal.Show(s.campaign)
	})
	return widgets.BareCard(widgets.Inset(scene), widgets.Grow(s.journal.View()))
}

// sceneMenu offers the latest scenes; the search finds any other.
func (s *Screen) sceneMenu() []*fyne.MenuItem {
	const most = 15
	items, depth := []*fyne.MenuItem{fyne.NewMenuItem("The latest entry", s.journal.ToLatest)}, 0
	for line := range s.campaign.Timeline() {
		if at := depth; line.Tone == journal.Scene && len(items) <= most {
			items = append(items, fyne.NewMenuItem(words.Shorten(line.Title, 50), func() { s.journal.OpenAt(at) }))
		}
		depth++
	}
	return items
}
