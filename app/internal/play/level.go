package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/rules/action"
	"unbowed/rules/ruleset"
	"unbowed/widgets"
)

func (s *Screen) askLevel() {
	rs, sheet := s.hero.Rules, s.hero.Sheet
	var options []widgets.Option[ruleset.ClassID]
	for _, class := range sheet.Character.Classes() {
		options = append(options, widgets.Option[ruleset.ClassID]{Value: class.Class, Label: fmt.Sprintf("%s %d", rs.Class(class.Class).Name, class.Level+1)})
	}
	class := widgets.NewChoice(nil, options...)
	class.Set(options[0].Value)
	exercised := widgets.NewCheck("I exercised an hour a day", nil)
	widgets.Reveal(len(sheet.Rolled(ruleset.WeightPerLevel)) > 0, exercised.View)
	s.ask(widgets.Form{
		Title: "Level up", Confirm: "Gain the level",
		Fields: []fyne.CanvasObject{
			class.View, small("A new highest level refills Valor, resets the survival die and lifts Death Magic."), exercised.View,
		},
	}, func() (action.Action, error) {
		return action.LevelUp{Class: class.Value(), Exercised: exercised.Ticked()}, nil
	})
}
