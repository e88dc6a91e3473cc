package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/widgets"
)

type tab string

const (
	valorTab   tab = "Valor"
	buyTab     tab = "Buy"
	rollsTab   tab = "Rolls"
	gearTab    tab = "Gear"
	marksTab   tab = "Condition"
	rollerTab  tab = "Maiming"
	notesTab   tab = "Notes"
	journalTab tab = "Journal"
)

var tabOrder = []tab{valorTab, buyTab, marksTab, rollsTab, rollerTab, gearTab, notesTab, journalTab}

// tabs holds what need not always be in view.
type tabs struct {
	screen *Screen
	view   fyne.CanvasObject
	choice *widgets.Choice[tab]
	pages  map[tab]*fyne.Container
	roller *roller
}

func (s *Screen) newTabs() *tabs {
	t := &tabs{screen: s, roller: s.newRoller(), pages: make(map[tab]*fyne.Container)}
	t.choice = widgets.NewTabs(t.open, widgets.Options(tabOrder, func(name tab) string { return string(name) })...)
	holder := widgets.Grow()
	for _, name := range tabOrder {
		t.pages[name] = widgets.Stack()
		holder.Objects = append(holder.Objects, t.pages[name])
	}
	t.pages[buyTab].Add(scrolled(Panel{s}.Purchases()))
	t.pages[rollsTab].Add(scrolled(s.rolls.newTab()))
	t.pages[gearTab].Add(scrolled(s.newGear()))
	s.onShow(t.fit)
	s.takes = append(s.takes, func(*desk.Character) {
		t.fit()
		t.openFirst()
	})
	t.pages[marksTab].Add(scrolled(s.newMarks()))
	t.pages[rollerTab].Add(scrolled(t.roller.view))
	t.pages[notesTab].Add(widgets.Inset(s.newNotes()))
	t.view = widgets.BareCard(widgets.Inset(t.choice.View), holder)
	return t
}

func scrolled(o fyne.CanvasObject) fyne.CanvasObject {
	return widgets.NewScroller(widgets.CardMargin, o).View
}

func (t *tabs) open(name tab) {
	t.turnTo(name)
	t.screen.desk.Settle()
}

// fit shows the purchases only to a character who can make them.
func (t *tabs) fit() {
	buy, has := t.choice.Button(buyTab), t.screen.hero.Record.State.HasMomentum()
	if buy.Visible() != has {
		widgets.Reveal(has, buy)
		t.openFirst()
	}
}

func (t *tabs) openFirst() {
	t.turnTo(tabOrder[slices.IndexFunc(tabOrder, func(name tab) bool { return t.choice.Button(name).Visible() })])
}

func (t *tabs) turnTo(name tab) {
	t.choice.Set(name)
	for other, page := range t.pages {
		widgets.Reveal(other == name, page)
	}
}

// lodger is a part of the screen that moves from its home into a tab when room is short.
type lodger struct {
	tabs       *tabs
	name       tab
	home, away *fyne.Container
}

func (t *tabs) lodger(name tab, view fyne.CanvasObject, scrolls bool) lodger {
	l := lodger{t, name, widgets.Stack(view), t.pages[name]}
	if scrolls {
		l.away = widgets.Stack()
		t.pages[name].Add(scrolled(l.away))
	}
	t.choice.Button(name).Hide()
	return l
}

func (l lodger) lodge(inTab bool) {
	if inTab == (len(l.away.Objects) > 0) {
		return
	}
	l.home.Objects, l.away.Objects = l.away.Objects, l.home.Objects
	widgets.Reveal(!inTab, l.home)
	widgets.Reveal(inTab, l.tabs.choice.Button(l.name))
	if l.tabs.choice.Value() == l.name || (inTab && l.name == valorTab) {
		l.tabs.openFirst()
	}
	l.tabs.screen.desk.Soon(l.tabs.screen.desk.Settle)
}
