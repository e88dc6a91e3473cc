package wizard

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/odds"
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
	return page{widgets.Column(widgets.Gap, roll.view, table.View, press), func() string {
		body := s.build.Sheet.Body
		headline := body.Count(body.Max.Total())
		if !roll.done() {
			headline += " so far"
		}
		roll.show(headline, working(body.Max))
		class := s.rs.Class(s.Choices.Class)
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
