// Package play is the screen that runs a character.
package play

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/widgets"
)

// Screen is the play screen. It is built once, and shows one character after another.
type Screen struct {
	// OnImport is asked to bring a character from another folder into the library.
	OnImport func(*desk.Character)

	desk *desk.Desk
	hero *desk.Character
	view fyne.CanvasObject

	header  *header
	prompt  *prompt
	tabs    *tabs
	rolls   *rolls
	journal *journalPanel
	odds    maimingOdds
	amount  *widgets.Entry
	// updates bring each part of the screen up to date, in order.
	updates []func()
	// takes run when another character comes into play, and steps after each action taken here.
	takes []func(was *desk.Character)
	steps []func(before character.Character, a action.Action)
}

func newScreen(d *desk.Desk) *Screen {
	s := &Screen{desk: d}
	s.rolls, s.prompt = s.newRolls(), s.newPrompt()
	return s
}

// New builds the screen, which needs a character before it is shown.
func New(d *desk.Desk) *Screen {
	// With less room than this, the journal and the Valor buttons go into tabs.
	const roomForJournal, roomForValor = 1130, 640
	s := newScreen(d)
	s.header, s.journal = s.newHeader(), s.newJournal()
	vitals := widgets.NewScroller(0, widgets.Column(widgets.Gap, s.newBody(), s.newSpirit(), widgets.Grow(s.newAttributes())))
	pips, buttons := s.newValor()
	s.tabs = s.newTabs()
	valor, journal := s.tabs.lodger(valorTab, buttons, true), s.tabs.lodger(journalTab, s.journal.view, false)
	middle := widgets.NewScroller(0, widgets.Column(widgets.Gap,
		s.prompt.view, widgets.Card(pips, valor.home), widgets.Grow(widgets.Tall(190, s.tabs.view))))
	side := widgets.Stretch(280, 0.7, widgets.BareCard(widgets.Inset(widgets.NewLabel("Journal", widgets.Heading)), widgets.Grow(journal.home)))
	s.view = widgets.Reflow(func(size fyne.Size) {
		valor.lodge(size.Height < roomForValor)
		journal.lodge(size.Width < roomForJournal)
		widgets.Reveal(size.Width >= roomForJournal, side)
	}, widgets.Pad(widgets.Gap, 10, widgets.Column(8, s.header.view, s.newOutside(), widgets.Grow(widgets.Columns(widgets.Gap,
		widgets.Stretch(272, 0.3, vitals.View), widgets.Stretch(466, 1.5, middle.View), side)))))
	return s
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	if s.hero != nil && Asks(s.hero) {
		return []fyne.CanvasObject{s.prompt.view, s.amount}
	}
	return []fyne.CanvasObject{s.amount, s.view}
}

// Hero is the character in play, or nil.
func (s *Screen) Hero() *desk.Character {
	if !s.desk.IsOpen(s.hero) {
		return nil
	}
	return s.hero
}

// Take makes a character the one in play.
func (s *Screen) Take(hero *desk.Character) {
	if s.hero == hero {
		return
	}
	// A field being typed in belongs to the character before.
	s.desk.Window.Canvas().Unfocus()
	was := s.hero
	s.hero = hero
	for _, take := range s.takes {
		take(was)
	}
}

// Enter shows the character as it is now.
func (s *Screen) Enter() { s.show() }

// Changed is Enter for a screen that is already open.
func (s *Screen) Changed() { s.show() }

// SavingChanged shows whether the character is on disk.
func (s *Screen) SavingChanged() {
	s.header.showSaving()
	s.desk.Settle()
}

// Finish keeps whatever is half typed, before the window closes.
func (s *Screen) Finish() {
	if field, typing := s.desk.Window.Canvas().Focused().(*widgets.Entry); typing && field.OnLeft != nil {
		field.OnLeft()
	}
	s.journal.keepHalfNotes()
}

// NextTab turns to the next tab.
func (s *Screen) NextTab() { s.tabs.choice.Next() }

// Write readies the journal's field.
func (s *Screen) Write() {
	if s.tabs.choice.Button(journalTab).Visible() {
		s.tabs.open(journalTab)
	}
	s.desk.Window.Canvas().Focus(s.journal.field)
}

// LevelUp opens the form for a new level.
func (s *Screen) LevelUp() { s.header.level.Press() }

// Undo takes back the latest step.
func (s *Screen) Undo() { s.desk.Refuse(s.hero.Undo()) }

// Redo brings back the step last undone.
func (s *Screen) Redo() { s.desk.Refuse(s.hero.Redo()) }

func (s *Screen) onShow(update func()) { s.updates = append(s.updates, update) }

func (s *Screen) update() {
	for _, update := range s.updates {
		update()
	}
}

func (s *Screen) show() {
	s.update()
	s.desk.Settle()
}

// try takes an action, and shows its dice landing.
func (s *Screen) try(a action.Action) error {
	before, written := s.hero.Record.State, s.hero.Record.Written
	surface := s.desk.Window.Canvas()
	byKeyboard := surface.Focused() != nil
	if err := s.hero.Do(a); err != nil {
		return err
	}
	if surface.Overlays().Top() == nil {
		s.prompt.landed(written, byKeyboard)
	} else {
		// The focus can move only once the dialog has closed.
		s.desk.Soon(func() { s.prompt.landed(written, false) })
	}
	for _, step := range s.steps {
		step(before, a)
	}
	return nil
}

func (s *Screen) do(a action.Action) { s.desk.Refuse(s.try(a)) }

// button takes an action, and is blocked whenever the rules would refuse it.
func (s *Screen) button(label string, a action.Action) *widgets.Button {
	return s.opener(label, a, func() { s.do(a) })
}

// opener is a button that first asks for more. It is blocked whenever the
// rules would refuse the least that could be asked.
func (s *Screen) opener(label string, least action.Action, open func()) *widgets.Button {
	button := widgets.NewButton(label, open)
	s.onShow(func() { s.guard(button, least) })
	return button
}

// offer readies a reused button to take an action.
func (s *Screen) offer(button *widgets.Button, label string, a action.Action) {
	button.SetLabel(label)
	button.OnTapped = func() { s.do(a) }
	s.guard(button, a)
}

func newButtons(view *fyne.Container) *widgets.Repeat[*widgets.Button] {
	return widgets.NewRepeat(view, func(int) (*widgets.Button, fyne.CanvasObject) {
		button := widgets.NewButton("", nil)
		return button, button
	})
}

func (s *Screen) guard(button *widgets.Button, a action.Action) {
	button.Block(desk.Problem(s.hero.Check(a)))
}

// ask opens a form that ends in an action.
func (s *Screen) ask(form widgets.Form, read func() (action.Action, error)) *widgets.Dialog {
	form.Submit = func() string {
		a, err := read()
		if err == nil {
			err = s.try(a)
		}
		return desk.Problem(err)
	}
	return s.desk.Ask(form)
}

func small(text string) *widgets.Text { return widgets.NewText(text, widgets.Small) }

func caption(text string) *widgets.Text { return widgets.NewLabel(text, widgets.Small) }
