package solo

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newTensionButton() *widgets.Button {
	button := widgets.NewButton("", s.showTension).As(widgets.Quiet)
	s.onShow(func() {
		game := s.game()
		if game.Tension == 0 {
			button.SetLabel("Tension: off")
			button.Hint("Let the story's pressure alter or interrupt your scenes.")
			return
		}
		button.SetLabel("Tension: " + game.Level().Name)
		button.Hint(sceneOdds(game.Level()))
	})
	return button
}

func share(faces int) string { return words.Percent(float64(faces) / float64(solo.TensionRules().Die)) }

func sceneOdds(level solo.Level) string {
	return fmt.Sprintf("%s: the scene that you expect is altered %s of the time, and interrupted %s.", level.Name, share(level.Alters), share(level.Interrupts))
}

func (s *Screen) showTension() {
	rules, game := solo.TensionRules(), s.game()
	columns := []widgets.TableColumn{{Title: "Tension"}}
	for _, title := range []string{"As expected", "Altered", "Interrupted", "Twists"} {
		columns = append(columns, widgets.TableColumn{Title: title, Width: 100, Align: fyne.TextAlignTrailing})
	}
	var rows []widgets.TableRow
	for _, level := range rules.Levels {
		rows = append(rows, widgets.TableRow{Lit: level == game.Level(), Cells: []string{
			level.Name, share(rules.Die - level.Alters - level.Interrupts), share(level.Alters), share(level.Interrupts),
			"+" + words.Percent(float64(level.Twist)/solo.TwistDie),
		}})
	}
	var endings []string
	for _, ending := range rules.Endings {
		endings = append(endings, words.Quote(ending.Name)+" "+words.Signed(ending.Shift))
	}
	table, confirm := widgets.NewTable(4, nil, columns...), "Turn tension on"
	table.Show(rows)
	if game.Tension > 0 {
		confirm = "Turn tension off"
	}
	dialog := s.ui.Ask(widgets.Form{Title: "Tension", Width: 620, Fields: []fyne.CanvasObject{
		widgets.NewText("How a scene ends moves the tension: "+words.List(endings, "or")+". The scene that you expect next is then tested.", widgets.Body),
		table.View, view.Small(fmt.Sprintf("An interruption lets the tension fall by %d, and your scene waits its turn.", rules.Release)),
	}})
	dialog.Also(confirm, func() string { return view.Problem(s.try(solo.UseTension{On: game.Tension == 0})) })
}
