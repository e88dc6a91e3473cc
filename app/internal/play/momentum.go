package play

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/rules/action"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newMomentum is the ways to earn Valor, and the scene that earns it.
func (s *Screen) newMomentum() fyne.CanvasObject {
	earn := func(label, hint string, merit action.Merit) *widgets.Button {
		button := s.button(label, action.Earn{For: merit, Amount: 1})
		button.Hint(hint)
		return button
	}
	between := widgets.Flow(widgets.SmallGap)
	for _, scene := range ruleset.Scenes() {
		between.Add(s.button(words.Capital(strings.TrimSuffix(scene.Name(), " scene")), action.StartScene{Scene: scene}))
	}
	rest := s.button("Long rest", action.LongRest{})
	rest.Hint("One day. It restores Vitality, slots, threshold, resources and 1 Health, and sets Valor to exactly 1.")
	between.Add(rest)
	points := s.numberField("action points", func() int { return s.hero.Record.State.Momentum.ActionPoints },
		func(n int) action.Edit { return action.SetActionPoints{Points: n} })
	combat := widgets.Row(widgets.SmallGap, s.button("End round", action.EndRound{}), caption("Action points"),
		widgets.Stepper(points, func(by int) {
			s.do(action.SetActionPoints{Points: max(0, s.hero.Record.State.Momentum.ActionPoints+by)})
		}))
	end := s.button("End scene", action.EndScene{})
	end.SetAside("+1")
	during := widgets.Flow(widgets.SmallGap, combat, end)
	s.onShow(func() {
		scene := s.hero.Record.State.Momentum.Scene
		widgets.Reveal(scene == "", between)
		widgets.Reveal(scene != "", during)
		widgets.Reveal(scene == ruleset.Combat, combat)
	})
	return widgets.Column(widgets.SmallGap,
		line("Earn",
			earn("Game night", "1 Valor for sitting down to play.", action.GameNight),
			earn("Natural 1 or 20", "For a roll made elsewhere. Those made here pay by themselves.", action.Natural),
			earn("Recovered", "1 Valor for recovering from being disabled, if the GM agrees.", action.Recovered),
			s.opener("GM's award…", action.Earn{For: action.Award, Amount: 1}, s.askAward)),
		lineOf("Scene", widgets.Stack(between, during)))
}

// newStance shows what is in force: the scene, and purchases that have yet to act.
func (s *Screen) newStance() fyne.CanvasObject {
	scene, advantage, guard := widgets.NewBadge(), widgets.NewBadge(), widgets.NewBadge()
	view := widgets.Row(4, advantage.View, guard.View, scene.View)
	s.onShow(func() {
		m := s.hero.Record.State.Momentum
		name := words.Capital(m.Scene.Name())
		if m.Scene == ruleset.Combat {
			name = fmt.Sprintf("Round %d", m.Round)
		}
		scene.Say(name, widgets.Plain)
		advantage.Say("Advantage", widgets.Gold)
		guard.Say("Guard", widgets.Gold)
		widgets.Reveal(m.Advantage, advantage.View)
		widgets.Reveal(m.Guard, guard.View)
		widgets.Reveal(s.hero.Record.State.HasMomentum(), view)
	})
	return view
}

func (s *Screen) askAward() {
	amount, remark := widgets.NewNumberEntry("1"), widgets.NewEntry("What it was for, or the handicap that came with it")
	s.ask(widgets.Form{
		Title: "The GM's award", Width: 480, Confirm: "Take it", Focus: amount,
		Fields: []fyne.CanvasObject{
			small("For playing a trait, flaw or bond, or together with a handicap. The GM names the amount."),
			widgets.Row(8, amount, widgets.NewLabel("Valor", widgets.Body)), remark,
		},
	}, func() (action.Action, error) {
		n, err := words.ParseNumber(amount.Text)
		return action.Earn{For: action.Award, Amount: n, Remark: remark.Text}, err
	})
}
