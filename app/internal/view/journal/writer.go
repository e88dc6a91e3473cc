package journal

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/dice"
	"unbowed/widgets"
)

func (j *Panel) newWriter(placeholder string, tools []fyne.CanvasObject) *fyne.Container {
	j.field = widgets.NewNotesEntry(placeholder, 2)
	j.field.OnEnter = j.submit
	j.draft = j.ui.KeepField(j.field)
	j.ownDice = widgets.NewCheck("I roll my own dice", func(own bool) {
		j.ui.Configure(func(settings *store.Settings) { settings.OwnDice = own })
	})
	j.ownDice.Label.Restyle(widgets.Small)
	j.ownDiceRoom = widgets.Stretch(130, 1, j.ownDice.View)
	crowded := len(tools) > 0
	if !crowded {
		odds := widgets.NewButton("Odds", j.AskOdds).As(widgets.Quiet)
		odds.Hint("Chart the chances of any dice.")
		tools = append(tools, odds)
	}
	write := widgets.NewButton("Write", j.submit)
	write.Hint("Enter writes it. Shift+Enter starts a new line.")
	if crowded {
		// A narrow window has no room for them beside the tick.
		return widgets.Column(widgets.SmallGap, j.field, widgets.Beside(0, widgets.Row(0, j.ownDiceRoom), widgets.Flow(4, append(tools, write)...)))
	}
	buttons := slices.Concat([]fyne.CanvasObject{widgets.Grow(j.ownDice.View)}, tools, []fyne.CanvasObject{write})
	return widgets.Column(widgets.SmallGap, j.field, widgets.Row(2, buttons...))
}

// Write readies the field.
func (j *Panel) Write() { j.ui.Focus(j.field) }

func (j *Panel) roll(expression dice.Expr) error {
	if table := j.table(); table != nil {
		return table.RollFor(j.readers.Value(), expression)
	}
	return cmp.Or(j.Roller, j.story).Roll(expression)
}

func (j *Panel) addNote(text string) error {
	if table := j.table(); table != nil {
		return table.AddNoteFor(j.readers.Value(), text)
	}
	return j.story.AddNote(text)
}

// AskOdds charts the chances of the dice in the field.
func (j *Panel) AskOdds() { askOdds(j.ui, j.field.Text, j.roll) }

// submit rolls what reads as dice, and writes anything else as a note. Refused text stays in the field.
func (j *Panel) submit() {
	text := strings.TrimSpace(j.field.Text)
	finish := func(err error) {
		j.ui.Refuse(err)
		if err == nil && strings.TrimSpace(j.field.Text) == text {
			j.field.Set("")
		}
	}
	if j.Command != nil {
		called, err := j.Command(text)
		if called {
			finish(err)
			return
		}
	}
	keep := func() { finish(j.addNote(text)) }
	expression, err := dice.ParseRepeated(text)
	switch {
	case err == nil && expression.HasDice():
		finish(j.roll(expression))
	case err != nil && dice.Intended(text):
		j.ui.RefuseWith(err, view.Offer{Label: "Keep as a note", Take: keep})
	default:
		keep()
	}
}
