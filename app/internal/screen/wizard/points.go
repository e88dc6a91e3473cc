package wizard

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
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
	hitDie := func() dice.Expr { return s.rs.Class(s.Choices.Class).HitDie }
	table := widgets.NewTable(2, func(row int) {
		if loneDie(hitDie()) {
			roll.give([]int{row + 1}, dice.ByHand{})
		} else {
			s.ui.Tell("This hit die is more than one die. Roll it, or type each face.")
		}
	},
		chanceColumns(widgets.TableColumn{Width: 70}, widgets.TableColumn{Title: "Hit points", Width: 110})...)
	press := note("Press a row to take that face for the next level.")
	rolled := widgets.Column(widgets.SmallGap, table.View, press)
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
		widgets.Reveal(loneDie(class.HitDie), press)
		if loneDie(class.HitDie) {
			table.Retitle(fmt.Sprintf("d%d", class.HitDie.Terms()[0].Sides))
		} else {
			table.Retitle("")
		}
		table.Show(hitDieRows(class.HitDie, s.rolledHitPoints()))
		if s.rs.Switches.RollFirstLevel {
			return fmt.Sprintf("Roll %s once for each level of %s, the first too.%s", class.HitDie, class.Name, s.levelBonus())
		}
		return fmt.Sprintf("The first level gives the most that %s can. Roll it once for each later level of %s.%s", class.HitDie, class.Name, s.levelBonus())
	}}
}

// levelBonus tells of what an attribute adds to each level, if anything.
func (s *Screen) levelBonus() string {
	extra := s.rs.HitPointDice(s.build.Sheet.Score)
	if extra.Min() == 0 && extra.Max() == 0 {
		return ""
	}
	return fmt.Sprintf(" %s adds %s after each.", s.rs.HitPointSource(), extra)
}

// loneDie reports a hit die whose every total is one face, as in 1d6+1 and unlike 2d6.
func loneDie(hitDie dice.Expr) bool {
	first := hitDie.Terms()[0]
	return first.Count == 1 && first.Sign > 0 && first.Reroll == 0 && hitDie.Max()-hitDie.Min() == first.Sides-1
}

// rolledHitPoints lists what the dice gave to the levels of the first class.
func (s *Screen) rolledHitPoints() (totals []int) {
	for i, level := range s.build.Sheet.Character.Levels {
		if level.Class == s.Choices.Class && (i > 0 || s.rs.Switches.RollFirstLevel) {
			totals = append(totals, level.HitPoints)
		}
	}
	return totals
}

// quickSpread is empty for dice whose odds would hold up the window, which then have no chart.
func quickSpread(expression dice.Expr) odds.Spread {
	const mostFaces = 200
	faces := 0
	for _, term := range expression.Terms() {
		if term.Bracket != nil || term.Product != nil {
			faces += term.Span()
		}
		faces += term.Count * term.Highest()
	}
	if faces > mostFaces {
		return odds.Spread{}
	}
	spread, _ := odds.Expression(expression) // So few faces are never too much work.
	return spread
}

func hitDieRows(hitDie dice.Expr, rolled []int) (rows []widgets.TableRow) {
	const mostRows = 100
	if hitDie.Max()-hitDie.Min() >= mostRows {
		return nil
	}
	spread := quickSpread(hitDie)
	for i, chance := range spread.Chances {
		face := ""
		if loneDie(hitDie) {
			face = words.Number(i + 1)
		}
		rows = append(rows, widgets.TableRow{
			Cells:  []string{face, words.Number(spread.Lowest + i), words.Percent(chance)},
			Chance: chance, Lit: slices.Contains(rolled, spread.Lowest+i),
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
		widgets.Reveal(sheet.Character.HasSoul(), table)
		if !sheet.Character.HasSoul() {
			headline.Set("No spirit points")
			return "An Awakened Construct has no soul. If it is ever given one, it receives all its spirit points in arrears."
		}
		class := s.rs.Class(s.Choices.Class)
		var bars []widgets.Bar
		for _, faith := range ruleset.FaithColumns() {
			points := s.rs.SpiritPerLevel(class, faith.Low)
			bars = append(bars, widgets.Bar{
				Under: faith.String(), Over: words.Number(points), Height: float64(points), Lit: faith.Has(sheet.Score(kit.Faith)),
			})
		}
		chart.Set(bars)
		caption.Set("What one level of " + class.Name + " gives, by Faith")
		headline.Set(words.Count(sheet.Spirit.Max.Total(), sheet.Spirit.Point))
		return "Your Faith, once, and the table's value for every class level. Nothing is rolled."
	}}
}
