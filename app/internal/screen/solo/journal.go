package solo

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const invitation = "Begin a scene, and write what your character does. Where a GM would know the answer, ask the oracle; when you are stuck, roll a prompt."

// newJournal is the story's card: the page, and the field that writes on it.
func (s *Screen) newJournal() fyne.CanvasObject {
	s.journal = journal.New(s.ui, journal.AsATale, "Write what happens. ? asks the oracle, / finds a table, 2d6+1 rolls", s.newSceneButtons()...)
	s.journal.Menu, s.journal.Command = s.lineMenu, s.command
	mechanics := widgets.NewCheck("Mechanics", func(shown bool) {
		s.ui.Configure(func(settings *store.Settings) { settings.ProseOnly = !shown })
		s.Changed()
		s.journal.ToLatest()
	})
	mechanics.Label.Restyle(widgets.Small)
	s.journal.Finder.Add(widgets.Wide(104, mechanics.View))
	s.journal.Finder.Add(widgets.NewMenuButton("Scenes", s.sceneMenu).As(widgets.Quiet))
	export := widgets.NewMenuButton("Export", func() []*fyne.MenuItem { return s.exportMenu("As ") }).As(widgets.Quiet)
	s.journal.Finder.Add(export)
	s.onShow(func() {
		mechanics.Set(!s.ui.Settings.ProseOnly)
		s.journal.Roller, s.journal.ProseOnly, s.journal.Invitation = s.hero, s.ui.Settings.ProseOnly, s.footnote()
		s.journal.Show(s.campaign)
	})
	// Beside a fight in a small window, the search needs the room more.
	const roomForExport = 370
	return widgets.Reflow(func(size fyne.Size) { widgets.Reveal(size.Width >= roomForExport, export) }, widgets.BareCard(widgets.Grow(s.journal.View())))
}

// footnote helps the player to start, or on coming back to go on.
func (s *Screen) footnote() string {
	if s.game().Scene.Number == 0 {
		return invitation
	}
	return view.Unless(!s.latest().Equal(s.leftAt), s.recap())
}

func (s *Screen) recap() string {
	const most = 5
	game := s.game()
	var quests, clocks []string
	for _, quest := range slices.Backward(game.Quests()) {
		quests = append(quests, words.Shorten(quest.Title, 80))
	}
	for _, clock := range game.Clocks {
		clocks = append(clocks, fmt.Sprintf("%s, %d of %d", words.Shorten(clock.Name, 60), clock.Filled, clock.Segments))
	}
	scene := words.OneLine(game.Scene.String()) + view.Unless(game.Scene.Open, ", which has ended")
	lines := []string{"Where things stood: " + scene + view.Unless(game.Tension == 0, " · "+game.Level().Name)}
	if quests != nil {
		lines = append(lines, "Open: "+strings.Join(quests[:min(most, len(quests))], " · "))
	}
	if clocks != nil {
		lines = append(lines, "Ticking: "+strings.Join(clocks[:min(most, len(clocks))], " · "))
	}
	return strings.Join(lines, "\n")
}
