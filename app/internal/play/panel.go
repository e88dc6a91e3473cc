package play

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/widgets"
)

// Panel lends parts of the play screen to another screen. Ask for each part
// once, give it a character with Take, and call Update when anything changed.
type Panel struct{ screen *Screen }

// NewPanel has only its prompt until more is asked for.
func NewPanel(d *desk.Desk) Panel { return Panel{newScreen(d)} }

// Prompt is the card with the open question. If named, it says whose it is.
func (p Panel) Prompt(named bool) fyne.CanvasObject {
	p.screen.prompt.named = named
	return p.screen.prompt.view
}

// Vitals is the cards for hit points and spirit points.
func (p Panel) Vitals() (body, spirit fyne.CanvasObject) {
	return p.screen.newBody(), p.screen.newSpirit()
}

// Valor is the count, and the buttons for saves and for Valor.
func (p Panel) Valor() (head, buttons fyne.CanvasObject) { return p.screen.newValor() }

// Rolls is the attacks and checks.
func (p Panel) Rolls() fyne.CanvasObject { return p.screen.rolls.newTab() }

// Purchases is what Momentum Valor buys, and the spells and resources. It suits only such a character.
func (p Panel) Purchases() fyne.CanvasObject {
	return widgets.Column(8, p.screen.newPurchases(), widgets.Rule(), p.screen.newPowers())
}

// Condition is the injuries and traits with their buttons.
func (p Panel) Condition() fyne.CanvasObject { return p.screen.newMarks() }

// Take makes a character the one shown.
func (p Panel) Take(hero *desk.Character) { p.screen.Take(hero) }

// Update shows the character as it is now. The caller settles the layout.
func (p Panel) Update() { p.screen.update() }

// AddWeapon opens the form for a new weapon.
func (p Panel) AddWeapon() { p.screen.editWeapon(character.Weapon{}) }

// FocusDie readies the keyboard if the character waits for a die.
func (p Panel) FocusDie() { p.screen.prompt.landed(p.screen.hero.Record.Written, false) }

// Asks reports whether the prompt has anything for a character to answer.
func Asks(hero *desk.Character) bool {
	return len(hero.Record.State.Agenda) > 0 || len(action.Offer(hero.Rules, hero.Sheet).Answers) > 0
}
