package solo

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newOracle is the tab that takes questions, over the clocks. Its answers go to the journal.
func (s *Screen) newOracle() fyne.CanvasObject {
	question := widgets.NewEntry("Ask a question, or just think it")
	kept := s.ui.KeepField(question)
	s.onShow(func() { kept.Open(view.Making(s.campaign, "question"), "") })
	ask := func(m solo.Move) {
		if s.do(m) {
			question.Set("")
		}
	}
	question.OnEnter = func() { ask(solo.Ask{Question: question.Text, Likelihood: solo.Even}) }
	likelihoods := widgets.Grid(len(solo.Likelihoods()), 50, 4)
	for _, likelihood := range solo.Likelihoods() {
		tile := widgets.NewTile(widgets.Raised, func() { ask(solo.Ask{Question: question.Text, Likelihood: likelihood}) })
		chance := words.Percent(likelihood.YesChance())
		tile.Hint("Ask, with a " + chance + " chance of a yes.")
		if likelihood == solo.Even {
			tile.Hint("Ask, with a " + chance + " chance of a yes. Enter does the same.")
		}
		likelihoods.Objects = append(likelihoods.Objects, tile.Under(0, 4, widgets.Column(0,
			view.Centred(words.Capital(string(likelihood)), widgets.Overline.In(widgets.Plain)).Lines(1), view.Centred(chance, widgets.Caption.In(widgets.Gold)))))
	}
	spark := widgets.NewButton("Not yes or no", func() { ask(solo.Spark{Question: question.Text}) }).Snug()
	spark.Hint("Answer a what, who or why with an action and a theme.")
	twist := view.Small("").Lines(1)
	s.onShow(func() { twist.Set("Chance of a twist: " + words.Percent(s.game().TwistChance())) })
	odds := widgets.NewButton("Odds", s.showOdds).As(widgets.Quiet).Snug()
	return view.Scrolled(widgets.Column(widgets.SmallGap, question, likelihoods, widgets.Row(widgets.SmallGap, widgets.Grow(twist), spark),
		widgets.Row(0, s.newTensionButton().Snug(), widgets.Grow(), odds), s.journal.OwnDice.View, widgets.Rule(), s.newClocks()))
}

func (s *Screen) showOdds() {
	columns := []widgets.TableColumn{{Title: fmt.Sprintf("d%d", solo.OracleDie)}}
	yes := widgets.TableRow{Cells: []string{"Any yes"}, Lit: true}
	for _, likelihood := range solo.Likelihoods() {
		columns = append(columns, widgets.TableColumn{Title: words.Capital(string(likelihood)), Width: 96, Align: fyne.TextAlignTrailing})
		yes.Cells = append(yes.Cells, words.Percent(likelihood.YesChance()))
	}
	var rows []widgets.TableRow
	for _, answer := range solo.Answers() {
		cells := []string{string(answer)}
		for _, likelihood := range solo.Likelihoods() {
			cells = append(cells, fmt.Sprintf("%s · %s", likelihood.Faces(answer), words.Percent(likelihood.Chance(answer))))
		}
		rows = append(rows, widgets.TableRow{Cells: cells})
	}
	table := widgets.NewTable(4, nil, columns...)
	table.Show(append(rows, yes))
	s.ui.Ask(widgets.Form{Title: "The oracle's odds", Width: 680, Fields: []fyne.CanvasObject{
		view.Small("The oracle and its prompts are Unbowed's own design, and no part of the games that it plays."), table.View,
		widgets.NewText(fmt.Sprintf("After each answer a second d%d brings a twist if it shows no more than the number of questions "+
			"since the last one. That number is now %d. A twist may tick a clock, or bring in one of your threads or people.",
			solo.TwistDie, s.game().Calm), widgets.Body),
	}})
}
