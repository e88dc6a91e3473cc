package wizard

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/tally"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// working lists a number's parts: "Paladin 1: 10 · Paladin 2: 6".
func working(parts tally.Parts) string {
	var terms []string
	for _, part := range parts.Runs() {
		terms = append(terms, strings.ReplaceAll(part.Source+": "+words.Number(part.Amount), " ", "\u00a0"))
	}
	return strings.Join(terms, "  ·  ")
}

func (s *Screen) hitPointsPage() page {
	roll := s.newRoller(creation.HitPoints, 5)
	table := widgets.NewTable(2, func(row int) { roll.give([]int{row + 1}, dice.ByHand{}) },
		chanceColumns(widgets.TableColumn{Width: 70}, widgets.TableColumn{Title: "Hit points", Width: 110})...)
	rolled := widgets.Column(widgets.SmallGap, table.View, note("Press a row to take that face for the next level."))
	return page{widgets.Column(widgets.Gap, roll.view, rolled), func() string {
		body, progress := s.build.Sheet.Body, s.build.Steps[creation.HitPoints]
		headline := body.Count(body.Max.Total())
		if !roll.done() {
			headline += " so far"
		}
		roll.show(headline, working(body.Max))
		widgets.Reveal(!progress.Moot, rolled)
		if s.build.Sheet.Character.IsConstruct() {
			return "A Construct has no hit points. It has one structural point for each level, so there is nothing to roll."
		}
		class := s.rs.Class(s.Choices.Class)
		if progress.Moot {
			return fmt.Sprintf("A first level gives the most that its hit die can: for a %s, %s. There is nothing to roll yet.", class.Name, class.HitDie)
		}
		table.Retitle(fmt.Sprintf("d%d", class.HitDie.Terms()[0].Sides))
		table.Show(hitDieRows(class.HitDie, dice.Faces(progress.Dice)))
		return fmt.Sprintf("The first level gives the most that %s can. Roll it once for each later level of %s.", class.HitDie, class.Name)
	}}
}

func hitDieRows(hitDie dice.Expr, rolled []int) (rows []widgets.TableRow) {
	// A hit die too heavy to work out simply has no table.
	spread, _ := odds.Expression(hitDie)
	for i, chance := range spread.Chances {
		rows = append(rows, widgets.TableRow{
			Cells:  []string{words.Number(i + 1), words.Number(spread.Lowest + i), words.Percent(chance)},
			Chance: chance, Lit: slices.Contains(rolled, i+1),
		})
	}
	return rows
}

func (s *Screen) spiritPage() page {
	headline, parts := widgets.NewText("", widgets.Large), note("")
	chart, caption, remarks := widgets.NewChart(170), note(""), widgets.NewText("", widgets.Body.In(widgets.Gold))
	table := widgets.Column(3, caption, chart)
	return page{widgets.Column(widgets.Gap, widgets.Column(0, headline, parts), table, remarks), func() string {
		sheet := s.build.Sheet
		parts.Say(working(sheet.Spirit.Max))
		remarks.Say(strings.Join(sheet.Remarks, " "))
		if widgets.Reveal(sheet.Character.HasSoul(), table); !sheet.Character.HasSoul() {
			headline.Set("No spirit points")
			return "An Awakened Construct has no soul. If it is ever given one, it receives all its spirit points in arrears."
		}
		class := s.rs.Class(s.Choices.Class)
		var bars []widgets.Bar
		for _, faith := range ruleset.FaithColumns() {
			points := s.rs.SpiritPerLevel(class, faith.Low)
			bars = append(bars, widgets.Bar{
				Under: faith.String(), Over: words.Number(points), Height: float64(points), Lit: faith.Has(sheet.Score(ruleset.Faith)),
			})
		}
		chart.Set(bars)
		caption.Set("What one level of " + class.Name + " gives, by Faith")
		headline.Set(words.Count(sheet.Spirit.Max.Total(), sheet.Spirit.Point))
		return "Your Faith, once, and the table's value for every class level. Nothing is rolled."
	}}
}
