package heroview

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// remarkHeight keeps room for two lines under the hit points, so that what follows stands still.
const remarkHeight = 36

// poolCard is hit, structural or spirit points, with an amount to apply to them.
type poolCard struct {
	panel          *Panel
	title, current *widgets.Text
	most           *widgets.Figure
	gauge          *widgets.Gauge
	remark         *widgets.Text
	amount         *widgets.Entry
	figures        *fyne.Container
}

func (p *Panel) newPoolCard(ink widgets.Ink) *poolCard {
	card := &poolCard{
		panel: p, title: widgets.NewLabel("", widgets.Heading), current: widgets.NewLabel("", widgets.Large),
		most: widgets.NewFigure(widgets.Body), gauge: widgets.NewGauge(ink, 8), remark: view.Small(""), amount: widgets.NewNumberEntry(""),
	}
	card.amount.PlaceHolder = "Amount"
	card.figures = widgets.Row(4, card.current, widgets.Column(0, widgets.Tall(7), widgets.Row(2, view.Caption("of"), card.most)))
	p.onReset(func() { card.amount.Set("") })
	return card
}

// head has room for a word between the title and the figures.
func (c *poolCard) head(between ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(0, widgets.Row(0, c.title, widgets.Grow(between...), c.figures), c.gauge)
}

// button applies the typed amount.
func (c *poolCard) button(label string, change action.RollPoints) *widgets.Button {
	button := c.panel.Opener(label, change.Of(1), func() { c.apply(change) }).Snug()
	button.Hint("The amount can be a number or dice, such as 2d6. With none, it is 1.")
	return button
}

// enter does nothing in a blank field, where the focus may have landed by itself.
func (c *poolCard) enter(change action.RollPoints) {
	if strings.TrimSpace(c.amount.Text) != "" {
		c.apply(change)
	}
}

// apply empties the field once its amount is taken, so that a stray Enter repeats nothing.
func (c *poolCard) apply(change action.RollPoints) {
	err := c.take(change)
	if err == nil {
		c.amount.Set("")
	}
	c.panel.ui.Refuse(err)
}

// take reads a number, a sum or dice. A blank field means 1.
func (c *poolCard) take(change action.RollPoints) error {
	text := cmp.Or(strings.TrimSpace(c.amount.Text), "1")
	if amount, err := words.ParseNumber(text); err == nil {
		return c.panel.hero.Do(change.Of(amount))
	}
	var err error
	change.Dice, err = dice.ParseAmount(text)
	if err != nil {
		return err
	}
	return c.panel.hero.Do(change.Simplest())
}

func (c *poolCard) show(pool sheet.Pool, remark string) {
	c.title.Set(words.Capital(pool.Name()))
	c.current.Set(words.Number(pool.Current))
	view.Explain(c.most, "Maximum "+pool.Name(), pool.Max)
	c.gauge.Set(float64(pool.Current) / float64(max(1, pool.Max.Total())))
	c.remark.Say(remark)
}

// Body is the hit points.
func (p *Panel) Body() fyne.CanvasObject {
	card := p.newPoolCard(widgets.HarmFill)
	damage := func(wound action.Wound) action.RollPoints {
		return action.RollPoints{For: action.ForDamage, Wound: wound}
	}
	card.amount.OnEnter, p.Amount = func() { card.enter(damage("")) }, card.amount
	kinds := widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, wound := range action.WoundsOf(p.hero.Sheet) {
			items = append(items, fyne.NewMenuItem(words.Capital(wound.Name())+" damage", func() { card.apply(damage(wound)) }))
		}
		return items
	}).As(widgets.Striking)
	kinds.Hint("Damage of one kind, such as cutting. Dice can name any: 2d6 fire.")
	heal := card.button("Heal", action.RollPoints{For: action.ForHealing})
	repair := card.button("Repair", action.RollPoints{For: action.ForRepair})
	health := p.newReserves()
	safe := p.button("Safe now", action.EndDanger{}).Snug()
	safe.Hint("End the danger: any hit points above the maximum are lost.")
	p.onShow(func() {
		c := p.hero.Sheet.Character
		card.show(p.hero.Sheet.Body, bodyRemark(p.hero.Sheet))
		p.guard(kinds, damage("").Of(1))
		widgets.Reveal(!c.IsConstruct(), heal)
		widgets.Reveal(c.IsConstruct(), repair)
		widgets.Reveal(c.InDanger, safe)
	})
	return widgets.Column(4, card.head(), health,
		widgets.Row(4, widgets.Grow(card.amount), widgets.Row(1, card.button("Damage", damage("")).As(widgets.Striking), kinds), heal, repair),
		widgets.Level(remarkHeight, widgets.Row(widgets.SmallGap, widgets.Grow(card.remark.Lines(2)), safe)))
}

// newReserves shows the pools that damage reaches once the first is empty.
func (p *Panel) newReserves() fyne.CanvasObject {
	type row struct {
		name, now *widgets.Text
		most      *widgets.Figure
		gauge     *widgets.Gauge
	}
	rows := widgets.NewRepeat(widgets.Column(4), func(int) (row, fyne.CanvasObject) {
		r := row{widgets.NewLabel("", widgets.Strong), widgets.NewLabel("", widgets.Strong), widgets.NewFigure(widgets.Body), widgets.NewGauge(widgets.HarmFill, 8)}
		return r, widgets.Row(8, r.name, widgets.Grow(r.gauge), widgets.Row(3, r.now, view.Caption("of"), r.most))
	})
	p.onShow(func() {
		pools := p.valor.Body[1:]
		for i, row := range rows.Take(len(pools)) {
			pool := pools[i]
			row.name.Set(pool.Title)
			row.now.Set(words.Number(pool.Current))
			view.Explain(row.most, "Maximum "+pool.Name, pool.Max)
			row.gauge.Set(view.Share(pool))
		}
	})
	return rows.View
}

func bodyRemark(s sheet.Sheet) string {
	switch c := s.Character; {
	case s.Body.Excess() > 0:
		return fmt.Sprintf("%d above the maximum, until the danger is over.", s.Body.Excess())
	case c.IsConstruct():
		return fmt.Sprintf("This round: %d of the 10 damage that costs a point.", c.RoundDamage)
	case c.DeathMagic > 0:
		return fmt.Sprintf("Death Magic holds %d until the next level. %s", c.DeathMagic, s.Thresholds())
	}
	return s.Thresholds()
}

// Spirit is the spirit points.
func (p *Panel) Spirit() fyne.CanvasObject {
	card := p.newPoolCard(widgets.Spirit)
	spend := action.RollPoints{For: action.ForSpending}
	card.amount.OnEnter = func() { card.enter(spend) }
	controls := widgets.Row(4, widgets.Grow(card.amount), card.button("Spend", spend),
		card.button("Recover", action.RollPoints{For: action.ForRecovery}))
	// It stands in the head, where its coming moves nothing.
	fatigue := view.Centred("Fatigued", widgets.Small).Lines(1)
	ensoul := widgets.Flow(0, p.button("Give it a soul", action.Ensoul{}))
	p.onShow(func() {
		sheet := p.hero.Sheet
		soul, remark := sheet.Character.HasSoul(), ""
		switch {
		case !soul:
			remark = "An Awakened Construct has none. With a soul it becomes Living, and gains them all in arrears."
		case len(sheet.Remarks) > 0:
			remark = sheet.Remarks[0]
		}
		card.show(sheet.Spirit, remark)
		widgets.Reveal(soul, card.figures, card.gauge, controls)
		widgets.Reveal(!soul, ensoul)
		widgets.Reveal(soul && sheet.Fatigued(), fatigue)
	})
	return widgets.Column(4, card.head(fatigue), controls, card.remark, ensoul, p.newPools())
}
