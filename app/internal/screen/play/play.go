// Package play is the screen that runs a character.
package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
	"unbowed/app/internal/view/journal"
	"unbowed/rules/action"
	"unbowed/widgets"
)

const (
	valorTab   view.Tab = "Valor"
	actionsTab view.Tab = "Actions"
	buyTab     view.Tab = "Buy"
	rollerTab  view.Tab = "Maiming"
	journalTab view.Tab = "Journal"
)

// Screen is the play screen. It is built once, and shows one character after another.
type Screen struct {
	// OnImport is asked to bring a character from another folder into the library.
	OnImport func(*session.Character)

	ui   *view.UI
	hero *session.Character
	view fyne.CanvasObject

	panel    *heroview.Panel
	header   *header
	outside  *outsideNotice
	question *view.QuestionCard
	tabs     *view.Tabs
	vitals   *widgets.Scroller
	roller   *roller
	journal  *journal.Panel
	// notices stand under the tabs, where they shorten the list and move nothing.
	notices *fyne.Container
	maiming *widgets.Button
}

// New builds the screen, which needs a character before it is shown.
func New(ui *view.UI) *Screen {
	// With less room than this, the journal and Valor go into tabs.
	const roomForJournal, roomForValor = 1130, 560
	// Each column has a margin, in which its scroll bar runs clear of the cards.
	const gap, margin = 6, 4
	s := &Screen{ui: ui, panel: heroview.New(ui), question: view.NewSteadyCard(ui), notices: widgets.Column(0)}
	s.header, s.outside, s.roller = s.newHeader(), s.newOutsideNotice(), s.newRoller()
	s.journal = journal.New(ui, journal.NewestFirst, "Write a note, or roll 2d6+1")
	p := s.panel
	tabs, add := p.Tabs(
		heroview.Plain(valorTab, nil), p.Actions(), heroview.Plain(buyTab, view.Scrolled(p.Purchases())), p.Gear(), p.Skills(),
		heroview.Plain(rollerTab, view.Scrolled(s.roller.view)), p.Status(), p.Story(), p.Notebook(), heroview.Plain(journalTab, nil))
	s.tabs = tabs
	s.maiming = p.Opener("Maiming roll", action.Maim{}, func() { ui.Refuse(s.hero.Do(action.Maim{})) }).As(widgets.Harmful).Snug()
	s.maiming.Hint("For when the GM calls for a maiming. No Valor is spent or regained.")
	valor := tabs.Overflow(valorTab, widgets.Column(4, p.ValorHead(), p.ValorButtons(s.maiming)), true)
	valorCard, journal := view.TightCard(valor.Home), tabs.Overflow(journalTab, s.journal.View(), false)
	wideBar, narrowBar := widgets.Stack(s.header.bar), widgets.Stack()
	// A rule set's own numbers stand over the journal while it has a column, and else under the attributes.
	wideDerived, narrowDerived := widgets.Stack(p.Derived()), widgets.Stack()
	s.vitals = widgets.NewScroller(margin, widgets.Column(gap, narrowBar, s.header.card, view.TightCard(p.Body(), p.Spirit()), p.Numbers(),
		widgets.Grow(view.TightCard(widgets.Column(4, p.Scores(), narrowDerived, p.Purse(), p.Animals())))))
	middle := widgets.NewScroller(margin, widgets.Column(gap,
		s.question.View, valorCard, p.Chips(), widgets.Grow(widgets.Tall(190, tabs.Card(add)))))
	side := widgets.Stretch(292, 0.5, widgets.Pad(margin, 0, widgets.Column(gap, wideBar, wideDerived,
		widgets.Grow(widgets.BareCard(widgets.Grow(journal.Home))))))
	s.outside.view = widgets.Pad(margin, 0, s.outside.view)
	s.view = widgets.Reflow(func(size fyne.Size) {
		short := ui.Height() < roomForValor
		widgets.Reveal(!short, valorCard)
		valor.Move(short)
		narrow := size.Width < roomForJournal
		if journal.Move(narrow) {
			wideBar.Objects, narrowBar.Objects = narrowBar.Objects, wideBar.Objects
			wideDerived.Objects, narrowDerived.Objects = narrowDerived.Objects, wideDerived.Objects
			add.With(addIcon(narrow)).Refresh()
		}
		widgets.Reveal(!narrow, side)
		widgets.Reveal(narrow, narrowBar, narrowDerived)
	}, widgets.Pad(gap, gap, widgets.Column(gap, s.outside.view, widgets.Grow(widgets.Columns(0,
		widgets.Stretch(284, 0.2, s.vitals.View), widgets.Stretch(474, 2, widgets.Column(0, widgets.Grow(middle.View), widgets.Pad(margin, 0, s.notices))), side)))))
	return s
}

// addIcon leaves its room to the journal's tab, which would otherwise take a line of its own.
func addIcon(narrow bool) fyne.Resource {
	if narrow {
		return nil
	}
	return theme.ContentAddIcon()
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	return []fyne.CanvasObject{s.question.View, s.panel.Amount, s.view}
}

// Hero is the character in play, or nil.
func (s *Screen) Hero() *session.Character {
	if !s.ui.Session.IsOpen(s.hero) {
		return nil
	}
	return s.hero
}

// Story is what Undo and Redo act on.
func (s *Screen) Story() session.Story { return s.hero }

// Take makes a character the one in play.
func (s *Screen) Take(hero *session.Character) {
	if s.hero == hero {
		return
	}
	// A field being typed in belongs to the character before.
	s.ui.Window.Canvas().Unfocus()
	s.hero = hero
	s.outside.show(hero)
	s.Changed()
	s.vitals.ToTop()
	s.tabs.Open(actionsTab)
}

// Enter shows the character as it is now.
func (s *Screen) Enter() {
	s.ui.Notices.MoveTo(s.notices)
	s.Changed()
}

// Changed is Enter for a screen that is already open.
func (s *Screen) Changed() {
	s.panel.Show(s.hero)
	s.header.show()
	s.question.Show(s.hero, s.hero.Question())
	s.journal.Show(s.hero)
	s.tabs.Button(valorTab).SetAside(s.panel.ValorLeft())
	// Momentum needs the room for its action points.
	widgets.Reveal(!s.panel.Buys(), s.maiming)
	if s.tabs.Button(buyTab).Visible() != s.panel.Buys() {
		s.tabs.Offer(buyTab, s.panel.Buys())
	}
	s.roller.show()
}

// NextTab turns to the next tab.
func (s *Screen) NextTab() { s.tabs.Next() }

// Write readies the journal's field.
func (s *Screen) Write() {
	s.tabs.Open(journalTab)
	s.journal.Write()
}

// Find readies the search of the journal.
func (s *Screen) Find() {
	s.tabs.Open(journalTab)
	s.journal.Find()
}

// LevelUp opens the form for a new level.
func (s *Screen) LevelUp() { s.header.level.Press() }

// Edit opens the form for the character's name and numbers.
func (s *Screen) Edit() { s.panel.Edit() }

// Panel is the character's parts, for the menus and the finder to act through.
func (s *Screen) Panel() *heroview.Panel { return s.panel }
