package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/widgets"
)

// act is something on offer, which can be shown as a button or in a menu.
type act struct {
	label   string
	take    func()
	refusal error
	// choices drop down in place of take.
	choices []*fyne.MenuItem
}

func (p *Panel) act(label string, a action.Action) act {
	return act{label: label, take: func() { p.do(a) }, refusal: p.hero.Check(a)}
}

func (p *Panel) item(label string, a action.Action) *fyne.MenuItem { return p.act(label, a).item() }

func (a act) item() *fyne.MenuItem {
	item := &fyne.MenuItem{Label: a.label, Action: a.take, Disabled: a.refusal != nil}
	if a.choices != nil {
		item.ChildMenu = fyne.NewMenu("", a.choices...)
	}
	return item
}

func (a act) ready(button *widgets.Button) {
	view.Press(a.label, "", a.take)(button)
	button.Block(view.Problem(a.refusal))
	if a.choices != nil {
		button.OnTapped = func() { button.DropMenu(a.choices) }
	}
}
