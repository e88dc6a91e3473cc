package play

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/action"
	"unbowed/widgets"
)

type tab string

const (
	marksTab   tab = "Injuries and traits"
	rollerTab  tab = "Maiming roller"
	notesTab   tab = "Notes"
	journalTab tab = "Journal"
)

// tabs holds what need not always be in view.
type tabs struct {
	screen *Screen
	view   fyne.CanvasObject
	choice *widgets.Choice[tab]
	pages  map[tab]*fyne.Container
	roller *roller
}

func (s *Screen) newTabs() *tabs {
	t := &tabs{screen: s, roller: s.newRoller()}
	order := []tab{marksTab, rollerTab, notesTab, journalTab}
	t.choice = widgets.NewTabs(t.open, widgets.Options(order, func(name tab) string { return string(name) })...)
	t.pages = map[tab]*fyne.Container{
		marksTab:   widgets.NewScroller(widgets.CardMargin, s.newMarks()).View,
		rollerTab:  widgets.NewScroller(widgets.CardMargin, t.roller.view).View,
		notesTab:   widgets.Inset(s.newNotes()),
		journalTab: widgets.Stack(),
	}
	holder := widgets.Grow()
	for _, name := range order {
		holder.Objects = append(holder.Objects, t.pages[name])
	}
	t.choice.Button(journalTab).Hide()
	t.view = widgets.BareCard(widgets.Inset(t.choice.View), holder)
	return t
}

func (t *tabs) open(name tab) {
	t.turnTo(name)
	t.screen.desk.Settle()
}

func (t *tabs) turnTo(name tab) {
	t.choice.Set(name)
	for other, page := range t.pages {
		widgets.Reveal(other == name, page)
	}
}

// lodgeJournal puts the journal in its own column when there is room, and in a tab when not.
func (t *tabs) lodgeJournal(column *fyne.Container) {
	wide, here, there := t.screen.wide, t.pages[journalTab], column
	if wide {
		here, there = there, here
	}
	here.Objects, there.Objects = []fyne.CanvasObject{t.screen.journal.view}, nil
	widgets.Reveal(!wide, t.choice.Button(journalTab))
	if wide && t.choice.Value() == journalTab {
		t.turnTo(marksTab)
	}
	widgets.Settle(here)
	widgets.Settle(t.view)
}

func (s *Screen) newNotes() fyne.CanvasObject {
	notes := widgets.NewNotesEntry("Anything to remember about this character. It prints on the sheet.", 2)
	notes.OnTyped = func(text string) { s.desk.Refuse(s.hero.Type(action.SetNotes{Notes: text})) }
	notes.OnLeft = func() { s.hero.StopTyping() }
	s.onShow(func() { notes.Set(s.hero.Record.State.Notes) })
	return notes
}
