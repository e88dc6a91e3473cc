package wizard

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newPointBuy is the scores, to type or to step, each over what it gives.
func (s *Screen) newPointBuy() (_ fyne.CanvasObject, show func()) {
	// The words have their room, so that the buttons below stay put as they grow.
	const roomForWords = 54
	left, grid := widgets.NewText("", widgets.Large), widgets.Grid(2, 300, widgets.SmallGap)
	var shows []func()
	for _, attribute := range kit.Attributes() {
		line, gives := s.newScore(attribute), widgets.NewText("", widgets.Small.In(widgets.Plain)).Lines(3)
		lower, raise := widgets.NewButton("−", nil), widgets.NewButton("+", nil)
		name := widgets.Column(0, widgets.NewLabel(attribute.Name(), widgets.Strong), line.working)
		content := widgets.Column(0, widgets.Row(2, widgets.Grow(name), lower, line.score, raise), widgets.Tall(roomForWords, gives))
		grid.Add(widgets.Stack(widgets.NewPanel(widgets.Ground), widgets.Pad(10, 4, content)))
		line.score.OnEnter = line.score.OnLeft
		shows = append(shows, func() {
			bought := s.build.Rolled[attribute]
			s.showTyped(line.score, s.scoreText(line))
			line.working.Set(words.Count(s.rs.PointBuy.Cost(bought), "point") + s.afterRace(attribute))
			gives.Set(s.gives(attribute))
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

// gives tells what a score does under these rules, with the race counted.
func (s *Screen) gives(attribute kit.Attribute) string {
	sheet := s.build.Sheet
	var effects, numbers []string
	for _, effect := range ruleset.Find(s.rs.ScoreTables, attribute).Effects(sheet.Score(attribute)) {
		if s.rs.Number(effect.On).ID == "" {
			effects = append(effects, effect.Describe())
		} else {
			numbers = append(numbers, s.rs.StatName(effect.On)+"\u00a0"+sheet.Derived(effect.On).Figure())
		}
	}
	if attribute == kit.Faith {
		effects = append(effects, fmt.Sprintf("Spirit points from %d", sheet.Score(kit.Faith)))
	}
	for _, number := range sheet.Numbers {
		if number.Formula.Names(attribute) {
			numbers = append(numbers, number.Name+"\u00a0"+number.Figure())
		}
	}
	return cmp.Or(strings.Join(append(effects, numbers...), " · "), "It counts in "+attribute.Name()+" checks.")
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
