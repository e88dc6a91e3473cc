package heroview

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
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
	return widgets.Beside(230, widgets.Row(widgets.Gap, title, count), widgets.Flow(widgets.SmallGap, p.newSurvivalDice(), p.newStances()))
}

func (p *Panel) newSurvivalDice() fyne.CanvasObject {
	dice := widgets.NewRepeat(widgets.Row(4), func(int) (*widgets.Text, fyne.CanvasObject) {
		text := view.Caption("")
		return text, text
	})
	row := widgets.Row(4, view.Caption("Survival"), dice.View)
	p.onShow(func() {
		sides, next := p.valor.SurvivalDice, p.valor.NextDie
		for i, text := range dice.Take(len(sides)) {
			text.Set(fmt.Sprintf("d%d", sides[i]))
			text.Strike(i < next)
			if i == next {
				text.Restyle(widgets.Strong.In(widgets.Gold))
			} else {
				text.Restyle(widgets.Small)
			}
		}
		widgets.Reveal(len(sides) > 0, row)
	})
	return row
}

func (p *Panel) newStances() fyne.CanvasObject {
	badges := widgets.NewRepeat(widgets.Row(4), func(int) (*widgets.Badge, fyne.CanvasObject) {
		badge := widgets.NewBadge()
		return badge, widgets.Stack(badge.View)
	})
	p.onShow(func() {
		for i, badge := range badges.Take(len(p.valor.Stances)) {
			stance, ink := p.valor.Stances[i], widgets.Plain
			if stance.Bought {
				ink = widgets.Gold
			}
			badge.Say(stance.Name, ink)
		}
	})
	return badges.View
}

// valorRow is the buttons and counters under one caption.
type valorRow struct {
	caption  *widgets.Text
	buttons  *widgets.Repeat[*widgets.Button]
	counters *widgets.Repeat[*counter]
}

// ValorButtons is the saves, and the rows of the character's Valor system.
func (p *Panel) ValorButtons() fyne.CanvasObject {
	rows := widgets.NewRepeat(widgets.Column(widgets.SmallGap), func(int) (valorRow, fyne.CanvasObject) {
		r := valorRow{view.Caption(""), view.NewButtons(widgets.Flow(widgets.SmallGap)), widgets.NewRepeat(widgets.Flow(widgets.SmallGap), p.newCounter)}
		return r, lineOf(r.caption, widgets.Beside(220, r.buttons.View, r.counters.View))
	})
	p.onShow(func() {
		for i, row := range rows.Take(len(p.controls.Rows)) {
			described := p.controls.Rows[i]
			row.caption.Set(described.Name)
			p.offerAll(row.buttons, described.Buttons)
			for j, counter := range row.counters.Take(len(described.Counters)) {
				counter.show(described.Counters[j])
			}
		}
	})
	return widgets.Column(widgets.SmallGap, p.rolls.newSaves(), rows.View)
}

func (p *Panel) offerAll(buttons *widgets.Repeat[*widgets.Button], described []valor.Button) {
	for i, button := range buttons.Take(len(described)) {
		one := described[i]
		p.offer(button, one.Label, one.Action)
		button.SetAside(one.Aside)
		button.Hint(one.Hint)
		if one.Form != nil {
			button.OnTapped = func() { p.openForm(*one.Form) }
		}
	}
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
