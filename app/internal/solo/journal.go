package solo

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/widgets"
)

// newJournal is the middle card: the scene, the timeline, and the field that writes in it.
func (s *Screen) newJournal() fyne.CanvasObject {
	s.note = widgets.NewNotesEntry("Write what happens, or roll 2d6+1", 2)
	s.note.OnEnter = s.submit
	add := widgets.NewButton("Write", s.submit)
	add.Hint("Enter writes it. Shift+Enter starts a new line.")
	ownDice := widgets.NewCheck("I roll my own dice", func(own bool) {
		s.desk.Configure(func(settings *store.Settings) { settings.OwnDice = own })
	})
	ownDice.Label.Restyle(widgets.Small)
	s.onShow(func() { ownDice.Set(s.desk.Settings.OwnDice) })
	scene, onward := s.newScene()
	return widgets.BareCard(
		widgets.Inset(widgets.Column(widgets.SmallGap, scene, widgets.Row(2, widgets.Grow(s.story.search),
			widgets.NewMenuButton("Scenes", s.story.sceneMenu).As(widgets.Quiet), widgets.NewMenuButton("Export", s.exportMenu).As(widgets.Quiet)))),
		widgets.Grow(s.story.view),
		widgets.Inset(widgets.Column(widgets.SmallGap, s.note, widgets.Row(widgets.SmallGap, widgets.Grow(ownDice.View), onward, add))))
}

// submit rolls what reads as dice, and keeps anything else as a note. Refused text stays in the field.
func (s *Screen) submit() {
	text := strings.TrimSpace(s.note.Text)
	expression, err := dice.Parse(strings.TrimPrefix(strings.ToLower(text), "roll "))
	switch {
	case err == nil && expression.HasDice():
		err = s.tryAtTable(campaign.Act{Member: s.hero.MemberID(), Action: action.Roll{Expression: expression}})
	case err == nil || errors.Is(err, dice.ErrNotDice) || !strings.ContainsAny(text, "dD"):
		err = s.table.Jot(text)
	}
	if s.desk.Refuse(err); err == nil {
		s.note.Set("")
	}
}

func (s *Screen) editNote(note campaign.News) {
	var book desk.Notebook = s.table
	if note.Of != "" {
		book = s.table.Members[note.Of]
	}
	s.desk.EditNote(book, note.Entry)
}

// Finish keeps half a note before the window closes.
func (s *Screen) Finish() {
	if s.table != nil && s.table == s.desk.Table {
		// A blank one is refused, and is no loss.
		_ = s.table.Jot(s.note.Text)
	}
}
