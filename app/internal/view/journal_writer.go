package view

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/dice"
	"unbowed/widgets"
)

func (j *Journal) newWriter(placeholder string, tools []fyne.CanvasObject) *fyne.Container {
	j.field = widgets.NewNotesEntry(placeholder, 2)
	j.field.OnEnter = j.submit
	// Half a note stays with the story that it was typed for.
	j.field.OnTyped = func(text string) { j.ui.halfNotes[j.story] = text }
	j.ownDice = widgets.NewCheck("I roll my own dice", func(own bool) {
		j.ui.Configure(func(settings *store.Settings) { settings.OwnDice = own })
	})
	j.ownDice.Label.Restyle(widgets.Small)
	if len(tools) == 0 {
		odds := widgets.NewButton("Odds", func() { j.ui.askOdds(j.field.Text, j.roll) }).As(widgets.Quiet)
		odds.Hint("Chart the chances of any dice.")
		tools = append(tools, odds)
	}
	write := widgets.NewButton("Write", j.submit)
	write.Hint("Enter writes it. Shift+Enter starts a new line.")
	buttons := slices.Concat([]fyne.CanvasObject{widgets.Grow(j.ownDice.View)}, tools, []fyne.CanvasObject{write})
	return widgets.Column(widgets.SmallGap, j.field, widgets.Row(2, buttons...))
}

// Write readies the field.
func (j *Journal) Write() { j.ui.Focus(j.field) }

func (j *Journal) roll(expression dice.Expr) error { return cmp.Or(j.Roller, j.story).Roll(expression) }

func (j *Journal) submit() { j.ui.Enter(j.field, j.story, j.roll) }

// Enter rolls what a field holds if it reads as dice, and keeps anything else as a note. Refused text stays in the field.
func (ui *UI) Enter(field *widgets.Entry, story session.Story, roll func(dice.Expr) error) {
	text := strings.TrimSpace(field.Text)
	finish := func(err error) {
		ui.Refuse(err)
		if err == nil && strings.TrimSpace(field.Text) == text {
			ui.SetHalfNote(story, "")
			field.Set("")
		}
	}
	keep := func() { finish(story.Jot(text)) }
	expression, err := dice.ParseRepeated(text)
	switch {
	case err == nil && expression.HasDice():
		finish(roll(expression))
	case err != nil && dice.Intended(text):
		ui.Notices.show(notice{text: Problem(err), ink: widgets.HarmFill, brief: true, offer: Offer{"Keep as a note", keep}})
	default:
		keep()
	}
}

// HalfNote is what is typed for a story and not yet written in it.
func (ui *UI) HalfNote(story session.Story) string { return ui.halfNotes[story] }

// SetHalfNote remembers it, to be written should the window close.
func (ui *UI) SetHalfNote(story session.Story, text string) { ui.halfNotes[story] = text }
