package wizard

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newPointBuy is the scores with a button to raise and one to lower each.
func (s *Screen) newPointBuy() (_ fyne.CanvasObject, show func()) {
	left, grid := widgets.NewText("", widgets.Large), widgets.Grid(2, 230, 2*widgets.Gap)
	var shows []func()
	for _, attribute := range kit.Attributes() {
		score, cost, raced := view.Centred("", widgets.Score), view.Caption(""), note("").Lines(1)
		lower, raise := widgets.NewButton("−", nil), widgets.NewButton("+", nil)
		name := widgets.Column(0, widgets.Row(8, widgets.NewLabel(attribute.Name(), widgets.Strong), cost), raced)
		grid.Add(widgets.Tall(38, widgets.Row(0, widgets.Grow(name), lower, widgets.Wide(32, score), raise)))
		shows = append(shows, func() {
			bought := s.build.Rolled[attribute]
			score.Set(words.Number(bought))
			cost.Set(words.Count(s.rs.PointBuy.Cost(bought), "point"))
			raced.Say(strings.TrimPrefix(s.afterRace(attribute), " · "))
			s.offerScore(lower, attribute, bought-1)
			s.offerScore(raise, attribute, bought+1)
		})
	}
	return widgets.Column(widgets.Gap, left, grid), func() {
		left.Set(fmt.Sprintf("%d of %d points left", s.Choices.PointsLeft(s.rs), s.rs.Switches.AttributePoints))
		for _, show := range shows {
			show()
		}
	}
}

func (s *Screen) offerScore(button *widgets.Button, attribute kit.Attribute, score int) {
	trial := s.Choices.Clone()
	trial.Scores[attribute] = score
	button.Block(view.Problem(trial.CheckPoints(s.rs)))
	button.OnTapped = func() { s.choose(func(d *creation.Draft) { d.SetScore(s.rs, attribute, score) }) }
}

// afterRace is " · Dwarf makes it 16", or empty if the race leaves the score alone.
func (s *Screen) afterRace(attribute kit.Attribute) string {
	race, score := s.rs.Race(s.Choices.Race), s.build.Rolled[attribute]
	if race.Score(attribute, score) == score {
		return ""
	}
	return fmt.Sprintf(" · %s makes it %d", race.Name, race.Score(attribute, score))
}
