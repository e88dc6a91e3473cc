package heroview

import (
	"fmt"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Marks is the conditions, injuries and traits on one line. Each drops down what can be done about it, and the last holds those with no room.
func (p *Panel) Marks() fyne.CanvasObject {
	const mostChips, roomForOthers = 8, 72
	chips := view.NewButtons(widgets.Row(widgets.SmallGap))
	var marks []mark
	var room float32
	show := func() {
		shown, used := chips.Take(min(len(marks), mostChips)), float32(0)
		for i, chip := range shown {
			p.showChip(chip, marks[i])
			used += chip.MinSize().Width + widgets.SmallGap
			fits := i < mostChips-1 && used+roomForOthers <= room || i == len(marks)-1 && used <= room
			if !fits {
				p.showOthers(chip, marks[i:])
				chips.Take(i + 1)
				return
			}
		}
	}
	p.onShow(func() {
		marks = p.marks()
		show()
	})
	return widgets.Wide(roomForOthers, widgets.Reflow(func(size fyne.Size) {
		if size.Width != room {
			room = size.Width
			show()
		}
	}, chips.View))
}

// Chips is Marks with the buttons that add and count down conditions, for a character whose rounds no table keeps.
func (p *Panel) Chips() fyne.CanvasObject {
	add := widgets.NewButton("+", func() { p.add("Add a condition", character.ConditionRow) })
	add.Hint("Add a condition")
	endRound, endScene := p.button("End round", action.EndRound{}).Snug(), p.button("End scene", action.EndScene{}).Snug().Shy()
	endRound.Hint("Counts down what lasts for rounds. " + string(view.EndRoundKey))
	endScene.Hint("Ends what lasts for the scene, and renews what is counted by it.")
	p.onShow(func() {
		// A Valor system that runs scenes has its own buttons for these.
		c := p.hero.Record.State
		widgets.Reveal(!p.offers(action.EndRound{}), endRound)
		widgets.Reveal((c.HasSceneBusiness() || !c.HasMomentum()) && !p.offers(action.EndScene{}), endScene)
	})
	return widgets.Beside(100, widgets.Stack(p.Marks()), widgets.Flow(4, endScene, endRound, add))
}

func (p *Panel) offers(a action.Action) bool {
	return slices.ContainsFunc(p.controls.Groups, func(row valor.ButtonGroup) bool {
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
