package wizard

import (
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) reviewPage() page {
	steps := creation.StepsOn(s.rs)
	steps = steps[:len(steps)-1]
	table := widgets.NewTable(7, func(row int) { s.open(steps[row]) },
		widgets.TableColumn{Width: 120, Quiet: true}, widgets.TableColumn{})
	ready := widgets.NewCheck("Make it ready to play: take any levels' picks, suit the gear to the level, and roll a trait, a flaw and a bond", s.makeReady)
	person := note("")
	return page{widgets.Column(widgets.SmallGap, ready.View, person, table.View), func() string {
		var details []string
		for _, detail := range character.RewardedDetails() {
			details = append(details, words.When(s.Choices.Ready, detail.Name()+": "+s.Choices.Details[detail]))
		}
		ready.Set(s.Choices.Ready)
		person.Say(words.Joined("\n", details...))
		var rows []widgets.TableRow
		for _, step := range steps {
			rows = append(rows, widgets.TableRow{Cells: []string{s.build.Title(step), s.review(step)}})
		}
		table.Show(rows)
		return "Press any line to change it. Whatever still holds is kept."
	}}
}

func (s *Screen) makeReady(ready bool) {
	s.ui.Refuse(s.try("", func(d *creation.Draft) error {
		if ready {
			return d.MakeReady(s.rs, s.ui.Random)
		}
		d.Ready, d.Details = false, nil
		return nil
	}))
}

func (s *Screen) review(step creation.Step) string {
	sheet, outcome := s.build.Sheet, words.Capital(s.build.Outcome(step))
	switch {
	case s.Choices.Skipped[step] && !s.build.Steps[step].Moot:
		return "Skipped"
	case step == creation.Identity:
		return sheet.Name() + ", " + outcome
	case step == creation.Orientation && sheet.Character.PrivateOrientation:
		return outcome + " (private)"
	case step == creation.Attributes && s.Choices.BuysScores(s.rs) && s.Choices.PointsLeft(s.rs) > 0:
		return outcome + "\n" + words.Count(s.Choices.PointsLeft(s.rs), "point") + " left unspent"
	case step == creation.Valor:
		return strings.TrimSuffix(sheet.Character.Valor.System.Name()+": "+outcome, ": None")
	case step == creation.Fortune && len(sheet.Traits) > 0:
		var lines []string
		for _, trait := range sheet.Traits {
			lines = append(lines, trait.Name+". "+trait.Text)
		}
		return strings.Join(lines, "\n")
	}
	return outcome
}
