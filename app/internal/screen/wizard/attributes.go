package wizard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// scoreLine is one attribute: its score, how it was rolled, and the ways to move it.
type scoreLine struct {
	view     fyne.CanvasObject
	score    *widgets.Entry
	working  *widgets.Text
	swap     *widgets.Button
	assigned kit.Attribute
}

func (s *Screen) attributesPage() page {
	var methods []widgets.Option[ruleset.MethodID]
	for _, method := range s.rs.Methods {
		methods = append(methods, widgets.Option[ruleset.MethodID]{Value: method.ID, Label: method.Name})
	}
	if s.rs.PointBuy.Offered() {
		methods = append(methods, widgets.Option[ruleset.MethodID]{Value: ruleset.ByPoints, Label: "Point buy"})
	}
	method := widgets.NewChoice(func(id ruleset.MethodID) {
		if id != cmp.Or(s.Choices.Method, s.rs.Methods[0].ID) {
			s.choose(func(d *creation.Draft) {
				d.Method = id
				d.Clear(creation.Attributes)
			})
		}
	}, methods...)
	roll, chart, grid := s.newRoller(creation.Attributes, 0), widgets.NewChart(110), widgets.Grid(2, 240, widgets.SmallGap)
	var lines []scoreLine
	for _, attribute := range kit.Attributes() {
		lines = append(lines, s.newScoreLine(attribute))
		grid.Objects = append(grid.Objects, lines[len(lines)-1].view)
	}
	bought, showBought := s.newPointBuy()
	rolled := widgets.Column(widgets.Gap, roll.controls, roll.problem, grid,
		widgets.Labelled("The chance of each score; yours are lit", chart))
	return page{widgets.Column(widgets.Gap, method.View, rolled, bought), func() string {
		buys := s.Choices.BuysScores(s.rs)
		widgets.Reveal(buys, bought)
		widgets.Reveal(!buys, rolled)
		if buys {
			method.Set(ruleset.ByPoints)
			showBought()
			return fmt.Sprintf("Every score starts at %d, and can be bought up to %d. The race is added afterwards.", s.rs.PointBuy.From, s.rs.PointBuy.Highest())
		}
		chosen := s.rs.Method(s.Choices.Method)
		method.Set(chosen.ID)
		roll.show("", "")
		roll.faces.SetPlaceHolder("The faces")
		for _, line := range lines {
			s.showScore(line, chosen)
		}
		chart.Set(s.scoreBars(chosen))
		if chosen.Assign {
			return "Roll all eight, then swap them about as you like. Or type each score, from 1 to 25."
		}
		return "Roll all eight in order, type your dice for them one after another, or type each score, from 1 to 25."
	}}
}

// newScore is a line with its field and its words, still to be laid out.
func (s *Screen) newScore(attribute kit.Attribute) scoreLine {
	line := scoreLine{assigned: attribute, score: widgets.NewNumberEntry(""), working: widgets.NewText("", widgets.Small).Lines(1)}
	line.score.OnLeft = func() { s.takeScore(line) }
	line.score.OnEnter = func() { s.ui.Window.Canvas().FocusNext() }
	return line
}

func (s *Screen) newScoreLine(attribute kit.Attribute) scoreLine {
	line := s.newScore(attribute)
	line.swap = widgets.NewMenuButton("Swap", func() (items []*fyne.MenuItem) {
		for _, other := range kit.Attributes() {
			if other != attribute {
				items = append(items, fyne.NewMenuItem(fmt.Sprintf("Swap with %s %d", other.Name(), s.build.Rolled[other]), func() {
					s.choose(func(d *creation.Draft) { d.SwapScores(s.rs, attribute, other) })
				}))
			}
		}
		return items
	}).As(widgets.Quiet)
	line.view = widgets.Tall(38, widgets.Row(8, line.score,
		widgets.Grow(widgets.Column(0, widgets.NewLabel(attribute.Name(), widgets.Strong), line.working)), line.swap))
	return line
}

func (s *Screen) takeScore(line scoreLine) {
	typed, was := strings.TrimSpace(line.score.Text), s.scoreText(line)
	s.takeTyped(line.score, was, typed != "" && typed != was, "", func(d *creation.Draft) error {
		score, err := words.ParseNumber(typed)
		d.SetScore(s.rs, line.assigned, score)
		return err
	})
}

func (s *Screen) scoreText(line scoreLine) string {
	score := s.build.Rolled[line.assigned]
	return words.When(score > 0, words.Number(score))
}

func (s *Screen) showScore(line scoreLine, method ruleset.AttributeMethod) {
	s.showTyped(line.score, s.scoreText(line))
	rolled := strings.TrimPrefix(s.build.AttributeRolls[line.assigned].Working, method.Dice.String()+" ")
	line.working.Say(strings.TrimPrefix(rolled+s.afterRace(line.assigned), " · "))
	widgets.Reveal(method.Assign && s.build.Steps[creation.Attributes].Done(), line.swap)
}

func (s *Screen) scoreBars(method ruleset.AttributeMethod) (bars []widgets.Bar) {
	spread := quickSpread(method.Dice)
	for i, chance := range spread.Chances {
		score := spread.Lowest + i
		bars = append(bars, widgets.Bar{
			Under: words.Number(score), Over: words.Percent(chance), Height: chance,
			Lit: slices.ContainsFunc(kit.Attributes(), func(a kit.Attribute) bool { return s.build.Rolled[a] == score }),
		})
	}
	return bars
}
