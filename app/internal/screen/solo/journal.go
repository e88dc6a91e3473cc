package solo

import (
	"cmp"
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

// What the page and its field say, with moves off and on.
const (
	invitation = "Play by moves to be offered a quest. Or begin a scene and write what your character does: where a GM would know the answer, ask the oracle."
	howToPlay  = "Press a move below, or its number, to gain the quest's marks before its danger fills; write between moves if you like."

	writersField = "Write what happens. ? asks the oracle, / finds a table, 2d6+1 rolls"
	playersField = "Write, or ask with ?. Escape, then a digit, makes a move"
)

// newJournal is the story's page.
func (s *Screen) newJournal() fyne.CanvasObject {
	s.journal = journal.New(s.ui, journal.AsATale, writersField)
	s.journal.Menu, s.journal.Acts, s.journal.Command = s.lineMenu, s.lineActs, s.command
	s.onShow(func() {
		s.journal.Roller, s.journal.ProseOnly, s.journal.Invitation = s.hero, s.ui.Settings.ProseOnly, s.footnote()
		s.journal.Suggest(cmp.Or(words.When(s.movesOn(), playersField), writersField))
		s.journal.Show(s.campaign)
	})
	return widgets.BareCard(widgets.Inset(s.journal.Finder), s.journal.Entries)
}

func (s *Screen) switchMechanics() {
	s.ui.Configure(func(settings *store.Settings) { settings.ProseOnly = !settings.ProseOnly })
	s.Changed()
	s.journal.ToLatest()
}

// footnote helps the player to start, or on coming back to go on.
func (s *Screen) footnote() string {
	switch game := s.game(); {
	case game.Tale.On && game.Scene.Number <= 1:
		return howToPlay
	case game.Scene.Number == 0:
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
