package heroview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// line is a caption with its buttons.
func line(name string, buttons ...fyne.CanvasObject) *fyne.Container {
	return lineOf(view.Caption(name), widgets.Flow(widgets.SmallGap, buttons...))
}

func lineOf(caption *widgets.Text, content fyne.CanvasObject) *fyne.Container {
	return widgets.TopRow(widgets.SmallGap, widgets.Wide(46, widgets.Pad(0, 7, caption)), widgets.Grow(content))
}

// ValorLeft is the count alone, or nothing for a character without Valor.
func (p *Panel) ValorLeft() string {
	return words.When(p.valor.HasValor, words.Number(p.valor.Valor.Current))
}

// ValorHead is the count, and what is in force. It wraps where there is no room for one line.
func (p *Panel) ValorHead() fyne.CanvasObject {
	title, pips := widgets.NewLabel("", widgets.Heading), widgets.NewPips(24)
	held, most := widgets.NewLabel("", widgets.Body), widgets.NewFigure(widgets.Body)
	count := widgets.Row(8, pips, widgets.Row(2, held, most))
	p.onShow(func() {
		points := p.valor.Valor
		title.Set(cmp.Or(points.Title, "Saves"))
		widgets.Reveal(p.valor.HasValor, count)
		widgets.Reveal(points.Max != nil, most)
		if points.Max == nil {
			pips.Set(points.Current, max(1, points.Current))
			held.Restyle(widgets.Score)
			held.Set(words.Number(points.Current))
			return
		}
		pips.Set(points.Current, points.Max.Total())
		held.Restyle(widgets.Body)
		held.Set(fmt.Sprintf("%d of", points.Current))
		view.Explain(most, "Maximum Valor", points.Max)
	})
	together := widgets.Row(widgets.SmallGap, p.newSurvivalDie(), p.newGains())
	return widgets.Beside(230, widgets.Row(widgets.Gap, title, count, widgets.Grow(p.newStances())), widgets.Flow(0, together))
}

func (p *Panel) newSurvivalDie() fyne.CanvasObject {
	die := widgets.NewLabel("", widgets.Strong.In(widgets.Gold))
	row := widgets.Row(4, view.Caption("Survival"), die)
	p.onShow(func() {
		sides := p.valor.SurvivalDice
		widgets.Reveal(len(sides) > 0, row)
		if len(sides) > 0 {
			die.Set(dice.Name(sides[p.valor.NextDie]))
		}
	})
	return row
}

func (p *Panel) newStances() fyne.CanvasObject {
	text := widgets.NewText("", widgets.Caption).Lines(1).Aligned(fyne.TextAlignTrailing)
	p.onShow(func() {
		var names []string
		ink := widgets.Dim
		for _, stance := range p.valor.Stances {
			names = append(names, stance.Name)
			if stance.Bought {
				ink = widgets.Gold
			}
		}
		text.Restyle(widgets.Caption.In(ink))
		text.Say(strings.Join(names, " · "))
	})
	return text
}

// newGains drops down the ways to come by Valor.
func (p *Panel) newGains() fyne.CanvasObject {
	var gains valor.ButtonGroup
	menu := widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, one := range gains.Buttons {
			item := p.item(one.Label, one.Action)
			item.Action = func() { p.press(one) }
			if one.Aside != "" {
				item.Label += " (" + one.Aside + ")"
			}
			items = append(items, item)
		}
		return items
	}).As(widgets.Quiet).Snug()
	p.onShow(func() {
		at := slices.IndexFunc(p.controls.Groups, func(row valor.ButtonGroup) bool { return row.Gains })
		widgets.Reveal(at >= 0, menu)
		if at >= 0 {
			gains = p.controls.Groups[at]
			menu.SetLabel(gains.Name)
		}
	})
	return menu
}

// ValorButtons is the saves, over what the character's Valor system offers and any more buttons.
func (p *Panel) ValorButtons(more ...fyne.CanvasObject) fyne.CanvasObject {
	buttons := view.NewButtons(widgets.Spread(widgets.SmallGap))
	counters := widgets.NewRepeat(widgets.Row(widgets.SmallGap), p.newCounter)
	p.onShow(func() {
		var all valor.ButtonGroup
		for _, row := range p.controls.Groups {
			if !row.Gains {
				all.Buttons, all.Counters = append(all.Buttons, row.Buttons...), append(all.Counters, row.Counters...)
			}
		}
		for _, button := range p.offerAll(buttons, all.Buttons) {
			button.Snug().As(widgets.Valorous)
		}
		for i, counter := range counters.Take(len(all.Counters)) {
			counter.show(all.Counters[i])
		}
	})
	beside := widgets.Flow(widgets.SmallGap, append([]fyne.CanvasObject{counters.View}, more...)...)
	return widgets.Column(widgets.SmallGap, p.rolls.newSaves(), widgets.Beside(150, widgets.Stack(buttons.View), beside))
}

func (p *Panel) offerAll(buttons *widgets.Repeat[*widgets.Button], described []valor.Button) []*widgets.Button {
	offered := buttons.Take(len(described))
	for i, button := range offered {
		one := described[i]
		button.Shy().SetLabel(one.Label)
		button.SetAside(one.Aside)
		_, endsRound := one.Action.(action.EndRound)
		button.Hint(words.Joined(" ", one.Hint, words.When(endsRound, string(view.EndRoundKey))))
		button.OnTapped = func() { p.press(one) }
		p.guard(button, one.Action)
	}
	return offered
}

func (p *Panel) press(button valor.Button) {
	if button.Form != nil {
		p.openForm(*button.Form)
		return
	}
	p.do(button.Action)
}

// counter steps a pool up and down.
type counter struct {
	pool  valor.Pool
	name  *widgets.Text
	field *numberField
}

func (p *Panel) newCounter(int) (*counter, fyne.CanvasObject) {
	c := &counter{name: view.Caption(""), field: p.newNumberField()}
	return c, widgets.Row(widgets.SmallGap, c.name, widgets.Stepper(c.field.Entry, func(by int) { p.do(c.pool.Set(max(0, c.pool.Current+by))) }))
}

func (c *counter) show(pool valor.Pool) {
	c.pool = pool
	c.name.Set(pool.Title)
	c.field.show(pool.Name, pool.Current, pool.Set)
}

// Buys reports a character to whom Purchases has anything to offer.
func (p *Panel) Buys() bool { return p.valor.Buys }

// Purchases is what Valor buys, and the spell slots and resources.
func (p *Panel) Purchases() fyne.CanvasObject {
	purchases, powers := view.NewButtons(widgets.Grid(3, 150, widgets.SmallGap)), view.NewButtons(widgets.Flow(widgets.SmallGap))
	all := widgets.Column(8, purchases.View, widgets.Rule(), powers.View, widgets.Flow(0, widgets.NewButton("Spells and resources…", p.editCasting)))
	p.onShow(func() {
		p.offerAll(purchases, p.controls.Purchases)
		p.offerAll(powers, p.controls.Powers)
		widgets.Reveal(p.Buys(), all)
	})
	return all
}
