package heroview

import (
	"fmt"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Marks is the conditions, injuries and traits at a glance. Each drops down what can be done about it.
func (p *Panel) Marks() fyne.CanvasObject {
	const mostChips = 8
	chips := view.NewButtons(widgets.Flow(widgets.SmallGap))
	p.onShow(func() {
		marks := p.marks()
		shown := chips.Take(min(len(marks), mostChips))
		for i, chip := range shown {
			p.showChip(chip, marks[i])
		}
		if len(marks) > mostChips {
			p.showOthers(shown[mostChips-1], marks[mostChips-1:])
		}
	})
	return chips.View
}

// Chips is Marks with the buttons that add and count down conditions, for a character whose rounds no table keeps.
func (p *Panel) Chips() fyne.CanvasObject {
	add := widgets.NewButton("Condition", func() { p.add("Add a condition", character.ConditionRow) }).As(widgets.Quiet).With(theme.ContentAddIcon()).Snug()
	endRound, endScene := p.button("End round", action.EndRound{}).Snug(), p.button("End scene", action.EndScene{}).Snug()
	endScene.Hint("Ends what lasts for the scene, and renews what is counted by it.")
	p.onShow(func() {
		// A Valor system that runs scenes has its own buttons for these.
		c := p.hero.Record.State
		widgets.Reveal((c.HasRoundBusiness() || c.IsConstruct()) && !p.offers(action.EndRound{}), endRound)
		widgets.Reveal(c.HasSceneBusiness() && !p.offers(action.EndScene{}), endScene)
	})
	return widgets.Row(4, widgets.Grow(p.Marks()), add, endRound, endScene)
}

func (p *Panel) offers(a action.Action) bool {
	return slices.ContainsFunc(p.controls.Rows, func(row valor.Row) bool {
		return slices.ContainsFunc(row.Buttons, func(button valor.Button) bool { return reflect.TypeOf(button.Action) == reflect.TypeOf(a) })
	})
}

func (p *Panel) showChip(chip *widgets.Button, m mark) {
	chip.Tint(m.ink)
	chip.SetLabel(words.Shorten(m.name, 22))
	chip.SetAside(m.brief)
	chip.Hint(words.Shorten(m.text, 400))
	chip.OnTapped = func() { chip.DropMenu(p.markMenu(m)) }
}

func (p *Panel) showOthers(chip *widgets.Button, marks []mark) {
	chip.Tint(widgets.Dim)
	chip.SetLabel(fmt.Sprintf("%d more", len(marks)))
	chip.SetAside("")
	chip.Hint("")
	chip.OnTapped = func() {
		var items []*fyne.MenuItem
		for _, m := range marks {
			items = append(items, &fyne.MenuItem{Label: words.Shorten(m.name, 40), ChildMenu: fyne.NewMenu("", p.markMenu(m)...)})
		}
		chip.DropMenu(items)
	}
}

func (p *Panel) markMenu(m mark) (items []*fyne.MenuItem) {
	for _, one := range append(m.acts(), p.act("Remove", m.remove)) {
		items = append(items, one.item())
	}
	return items
}
