package play

import (
	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

// NarrowValor is Valor for a side column, where the count's one line would not fit.
func (p Panel) NarrowValor() (head, buttons fyne.CanvasObject) {
	head, buttons = p.Valor()
	if row, is := head.(*fyne.Container); is {
		head = widgets.Flow(8, row.Objects...)
	}
	return head, buttons
}

// Gear is the weapons, coins and belongings.
func (p Panel) Gear() fyne.CanvasObject { return p.screen.newGear() }

// AskLevel opens the form for gaining a level.
func (p Panel) AskLevel() { p.screen.askLevel() }
