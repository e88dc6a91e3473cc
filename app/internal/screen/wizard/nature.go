package wizard

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const (
	notRolled = "Not rolled yet"
	orPick    = "Or press a row to pick it."
	rowRoom   = 8
)

func (s *Screen) empathyPage() page {
	roll := s.newRoller(creation.Empathy, 1)
	table := widgets.NewTable(rowRoom, func(row int) {
		s.choose(func(d *creation.Draft) {
			d.EmpathyRow = row
			d.Pick(creation.Empathy)
		})
	}, chanceColumns(widgets.TableColumn{Title: "d100", Width: 90}, widgets.TableColumn{Width: 130})...)
	return page{widgets.Column(widgets.Gap, roll.view, table.View, note(orPick)), func() string {
		sheet := s.build.Sheet
		race := creation.EmpathyRace(s.rs, sheet.Character)
		var rows []widgets.TableRow
		for i, faces := range s.rs.EmpathyRolls {
			value, chance := words.Number(race.Empathy[i]), faces.Chance(kit.Percentile)
			if i == len(race.Empathy)-1 {
				value += " + Faith"
			}
			rows = append(rows, widgets.TableRow{Cells: []string{faces.String(), value, words.Percent(chance)}, Chance: chance, Lit: i == s.build.EmpathyRow})
		}
		table.Retitle("d100", race.Name)
		table.Show(rows)
		if roll.done() {
			roll.show(fmt.Sprintf("Empathy %d", sheet.Empathy.Total()), fmt.Sprintf("Empathic resistance %d", sheet.Resistance.Total()))
		} else {
			roll.show(notRolled, "")
		}
		return "How well you sense what others feel. Roll d100 on the table for your race."
	}}
}

func (s *Screen) handPage() page {
	roll, hands := s.newRoller(creation.Hand, 2), character.Handedness()
	table := widgets.NewTable(rowRoom, func(row int) {
		s.choose(func(d *creation.Draft) {
			d.Hand = hands[row]
			d.Pick(creation.Hand)
		})
	}, chanceColumns(widgets.TableColumn{Title: "Higher die", Width: 110}, widgets.TableColumn{Title: "Result", Width: 130})...)
	rolled := widgets.Column(widgets.Gap, table.View, note(orPick+" A right-handed character has 1 more Reserve Valor."))
	return page{widgets.Column(widgets.Gap, roll.view, rolled), func() string {
		sheet, progress := s.build.Sheet, s.build.Steps[creation.Hand]
		race := creation.BodyRace(s.rs, sheet.Character)
		switch {
		case !roll.done():
			roll.show(notRolled, "Left die first, then right.")
		case len(progress.Dice) == 2:
			roll.show(words.Capital(sheet.Hands()), fmt.Sprintf("Left %s, right %s", progress.Dice[0], progress.Dice[1]))
		default:
			roll.show(words.Capital(sheet.Hands()), "")
		}
		chances := odds.Handedness(race)
		higher := map[character.Hand]string{
			character.Left: fmt.Sprintf("Left, d%d", race.LeftDie), character.Right: fmt.Sprintf("Right, d%d", race.RightDie), character.Ambidextrous: "A tie",
		}
		var rows []widgets.TableRow
		for _, hand := range hands {
			rows = append(rows, widgets.TableRow{
				Cells:  []string{higher[hand], words.Capital(hand.Name()), words.Percent(chances[hand])},
				Chance: chances[hand], Lit: hand == sheet.Character.Hand,
			})
		}
		table.Show(rows)
		return fmt.Sprintf("Roll the %s dice: d%d for the left hand and d%d for the right. The higher one leads.", race.Name, race.LeftDie, race.RightDie)
	}}
}

func (s *Screen) orientationPage() page {
	roll := s.newRoller(creation.Orientation, 1)
	rowsOf := func() []ruleset.OrientationRow { return creation.BodyRace(s.rs, s.build.Sheet.Character).Orientations }
	pick := func(field string, orientation ruleset.Orientation) {
		s.typed(field, func(d *creation.Draft) {
			d.Orientation = orientation
			d.Pick(creation.Orientation)
			if orientation == "" {
				d.Clear(creation.Orientation)
			}
		})
	}
	table := widgets.NewTable(rowRoom-2, func(row int) { pick("", rowsOf()[row].Is) },
		chanceColumns(widgets.TableColumn{Title: "d100", Width: 90}, widgets.TableColumn{Width: 130})...)
	own := widgets.NewEntry("Any other orientation")
	own.OnTyped = func(text string) { pick("orientation", ruleset.Orientation(text)) }
	private := widgets.NewCheck("Keep it off printed sheets and exported copies", func(private bool) {
		s.choose(func(d *creation.Draft) { d.PrivateOrientation = private })
	})
	rolled := widgets.Column(widgets.Gap, table.View, widgets.Labelled("Press a row to pick it, or use your own words", own), private.View)
	return page{widgets.Column(widgets.Gap, roll.view, rolled), func() string {
		c := s.build.Sheet.Character
		var rows []widgets.TableRow
		for _, row := range rowsOf() {
			chance := row.Roll.Chance(kit.Percentile)
			rows = append(rows, widgets.TableRow{
				Cells: []string{row.Roll.String(), words.Capital(string(row.Is)), words.Percent(chance)}, Chance: chance, Lit: row.Is == c.Orientation,
			})
		}
		table.Retitle("d100", creation.BodyRace(s.rs, c).Name)
		table.Show(rows)
		if onTable := slices.ContainsFunc(rows, func(row widgets.TableRow) bool { return row.Lit }); !onTable {
			own.Set(string(c.Orientation))
		} else if s.typing != "orientation" {
			own.Set("")
		}
		private.Set(s.Choices.PrivateOrientation)
		if roll.done() {
			roll.show(words.Capital(words.OneLine(string(c.Orientation))), "")
		} else {
			roll.show(notRolled, "")
		}
		return "Who draws your character's eye. It changes no number."
	}}
}
