// Package heroview is the parts that show and run one character, for Play, the Table and Solo to lay out as each needs.
package heroview

import (
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/action"
	"unbowed/rules/valor"
	"unbowed/widgets"
)

// Panel makes the parts, and keeps those that it made up to date. Ask for each part once.
type Panel struct {
	// Amount is the field for damage and healing, once Body has made it.
	Amount *widgets.Entry
	// OnNextRollChanged, if set, follows each change to what is said about the next roll.
	OnNextRollChanged func()

	ui       *view.UI
	hero     *session.Character
	valor    valor.Description
	controls valor.Controls
	rolls    *rolls
	// animalCard is the one that was opened last, or nil.
	animalCard *animalCard
	notebook   *notebookview.Panel
	// tabs are those that hold its pages.
	tabs *view.Tabs
	// adders are what each tab's Add does, for a search to offer.
	adders []view.Row
	// updates bring each part up to date, in order, and resets ready them for another character.
	updates, resets []func()
}

// New has no parts yet.
func New(ui *view.UI) *Panel {
	p := &Panel{ui: ui}
	p.rolls = p.newRolls()
	p.onShow(func() { p.animalCard.show() })
	return p
}

// Show makes every part show a character as it is now.
func (p *Panel) Show(hero *session.Character) {
	if p.hero != hero {
		p.hero = hero
		for _, reset := range p.resets {
			reset()
		}
	}
	p.show()
}

func (p *Panel) show() {
	p.valor = valor.Describe(p.hero.Sheet)
	p.controls = p.valor.Controls()
	for _, update := range p.updates {
		update()
	}
}

func (p *Panel) onShow(update func()) { p.updates = append(p.updates, update) }

func (p *Panel) onReset(reset func()) { p.resets = append(p.resets, reset) }

func (p *Panel) do(a action.Action) { p.ui.Refuse(p.hero.Do(a)) }

// button takes an action, and is blocked whenever the rules would refuse it.
func (p *Panel) button(label string, a action.Action) *widgets.Button {
	return p.Opener(label, a, func() { p.do(a) })
}

// Opener is a button that first asks for more. It is blocked whenever the
// rules would refuse the least that could be asked.
func (p *Panel) Opener(label string, least action.Action, open func()) *widgets.Button {
	button := widgets.NewButton(label, open)
	p.onShow(func() { p.guard(button, least) })
	return button
}

// offer readies a reused button to take an action.
func (p *Panel) offer(button *widgets.Button, label string, a action.Action) {
	button.SetLabel(label)
	button.OnTapped = func() { p.do(a) }
	p.guard(button, a)
}

func (p *Panel) guard(button *widgets.Button, a action.Action) {
	button.Block(view.Problem(p.hero.Check(a)))
}

// ask opens a form that ends in an action.
func (p *Panel) ask(form widgets.Form, read func() (action.Action, error)) {
	form.Submit = func() string {
		a, err := read()
		if err == nil {
			err = p.hero.Do(a)
		}
		return view.Problem(err)
	}
	p.ui.Ask(form)
}
