package wizard

import (
	"fmt"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) innatePage() page {
	roll, name := s.newRoller(creation.Innate, 1), widgets.NewEntry("What is the power called?")
	name.OnTyped = func(text string) { s.typed("innate", func(d *creation.Draft) { d.InnateName = text }) }
	table := widgets.NewTable(2, func(row int) { roll.give([]int{s.rs.Innate[row].Roll.Low}, dice.ByHand{}) },
		chanceColumns(widgets.TableColumn{Title: fmt.Sprintf("d%d", s.rs.InnateDie()), Width: 70},
			widgets.TableColumn{Title: "Uses a day", Width: 90}, widgets.TableColumn{Title: "Intensity", Width: 80})...)
	return page{widgets.Column(widgets.Gap, roll.view, widgets.Labelled("Its name", name), table.View), func() string {
		headline, rolled := "", s.build.Steps[creation.Innate].Dice
		if len(rolled) > 0 {
			headline = s.build.Outcome(creation.Innate)
		}
		roll.show(headline, "")
		name.Set(s.Choices.InnateName)
		var rows []widgets.TableRow
		for _, row := range s.rs.Innate {
			chance := row.Roll.Chance(s.rs.InnateDie())
			rows = append(rows, widgets.TableRow{
				Cells:  []string{row.Roll.String(), words.Number(row.Uses), words.Number(row.Intensity), words.Percent(chance)},
				Chance: chance, Lit: len(rolled) > 0 && row.Roll.Has(rolled[0].Face),
			})
		}
		table.Show(rows)
		return "Everyone is born with one power. Roll for its strength, and name it."
	}}
}
