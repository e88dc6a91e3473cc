package journal

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/dice"
	"unbowed/widgets"
)

// mostLines is how tall a tale's fields grow.
const mostLines = 8

func (j *Panel) newWriter(placeholder string, tools []fyne.CanvasObject) *fyne.Container {
	j.field = widgets.NewNotesEntry(placeholder, 2)
	if j.order == AsATale {
		j.field = widgets.NewGrowingEntry(placeholder, mostLines)
	}
	j.field.OnEnter = j.submit
	j.draft = j.ui.KeepField(j.field)
	j.OwnDice = widgets.NewCheck("I roll my own dice", func(own bool) {
		j.ui.Configure(func(settings *store.Settings) { settings.OwnDice = own })
	})
	j.OwnDice.Label.Restyle(widgets.Small)
	if j.order == AsATale {
		return widgets.Stack(j.field)
	}
	odds, write := widgets.NewButton("Odds", j.AskOdds).As(widgets.Quiet), widgets.NewButton("Write", j.submit)
	odds.Hint("Chart the chances of any dice.")
	write.Hint("Enter writes it. Shift+Enter starts a new line.")
	if len(tools) > 0 {
		return widgets.Column(widgets.SmallGap, j.field, widgets.Beside(0, widgets.Row(0), widgets.Flow(4, append(tools, write)...)))
	}
	return widgets.Column(widgets.SmallGap, j.field, widgets.Row(2, widgets.Grow(j.OwnDice.View), odds, write))
}

// Suggest changes the words of the empty field.
func (j *Panel) Suggest(placeholder string) {
	if j.field.PlaceHolder != placeholder {
		j.field.SetPlaceHolder(placeholder)
	}
}

// Write readies the field.
func (j *Panel) Write() { j.ui.Focus(j.field) }

// Type puts a letter that was typed elsewhere at the end of the field, which takes those that follow.
func (j *Panel) Type(letter rune) {
	j.Write()
	j.field.ToEnd()
	j.field.TypedRune(letter)
}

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
