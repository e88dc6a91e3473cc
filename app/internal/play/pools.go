package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// poolCard is hit, structural or spirit points, with an amount to apply to them.
type poolCard struct {
	screen         *Screen
	title, current *widgets.Text
	most           *widgets.Figure
	gauge          *widgets.Gauge
	remark         *widgets.Text
	amount         *widgets.Entry
	figures        *fyne.Container
}

func (s *Screen) newPoolCard(ink widgets.Ink) *poolCard {
	p := &poolCard{
		screen: s, title: widgets.NewLabel("", widgets.Heading), current: widgets.NewLabel("", widgets.Large),
		most: widgets.NewFigure(widgets.Body), gauge: widgets.NewGauge(ink, 12), remark: small(""), amount: widgets.NewNumberEntry("1"),
	}
	p.figures = widgets.Row(4, p.current, widgets.Column(0, widgets.Tall(7), widgets.Row(2, caption("of"), p.most)))
	s.takes = append(s.takes, func(*desk.Character) { p.amount.Set("1") })
	return p
}

func (p *poolCard) head() fyne.CanvasObject {
	return widgets.Column(4, widgets.Tall(34, widgets.Row(0, p.title, widgets.Grow(), p.figures)), p.gauge)
}

// button applies the typed amount.
func (p *poolCard) button(label string, with func(amount int) action.Action) *widgets.Button {
	return p.screen.opener(label, with(1), func() { p.apply(with) })
}

func (p *poolCard) apply(with func(amount int) action.Action) {
	amount, err := words.ParseNumber(p.amount.Text)
	if err != nil {
		p.screen.desk.Refuse(err)
		return
	}
	p.screen.do(with(amount))
}

func (p *poolCard) show(pool sheet.Pool, remark string) {
	p.title.Set(words.Capital(pool.Name()))
	p.current.Set(words.Number(pool.Current))
	desk.Explain(p.most, "Maximum "+pool.Name(), pool.Max)
	p.gauge.Set(float64(pool.Current) / float64(max(1, pool.Max.Total())))
	p.remark.Say(remark)
}

func (s *Screen) newBody() fyne.CanvasObject {
	p := s.newPoolCard(widgets.HarmFill)
	damage := func(wound action.Wound) func(int) action.Action {
		return func(n int) action.Action { return action.Damage{Amount: n, Wound: wound} }
	}
	p.amount.OnEnter, s.amount = func() { p.apply(damage("")) }, p.amount
	kinds := widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, wound := range action.Wounds() {
			items = append(items, fyne.NewMenuItem(words.Capital(wound.Name())+" damage", func() { p.apply(damage(wound)) }))
		}
		return items
	}).As(widgets.Harmful)
	kinds.Hint("Cutting, impaling or Death Magic damage")
	heal := p.button("Heal", func(n int) action.Action { return action.Heal{Amount: n} })
	repair := p.button("Repair", func(n int) action.Action { return action.Repair{Amount: n} })
	health := s.newHealth()
	endRound, safe := s.button("End round", action.EndRound{}), s.button("Safe now", action.EndDanger{})
	safe.Hint("End the danger: any hit points above the maximum are lost.")
	s.onShow(func() {
		c := s.hero.Sheet.Character
		p.show(s.hero.Sheet.Body, bodyRemark(s.hero.Sheet))
		s.guard(kinds, damage("")(1))
		widgets.Reveal(!c.IsConstruct(), heal)
		widgets.Reveal(c.IsConstruct(), repair, endRound)
		widgets.Reveal(c.InDanger, safe)
	})
	return widgets.Card(p.head(), health, widgets.Flow(widgets.SmallGap,
		p.amount, widgets.Row(1, p.button("Damage", damage("")).As(widgets.Harmful), kinds), heal, repair),
		widgets.Row(widgets.SmallGap, widgets.Grow(p.remark), widgets.Column(widgets.SmallGap, endRound, safe)))
}

func (s *Screen) newHealth() fyne.CanvasObject {
	now, most, gauge := widgets.NewLabel("", widgets.Strong), widgets.NewFigure(widgets.Body), widgets.NewGauge(widgets.HarmFill, 8)
	view := widgets.Row(8, widgets.NewLabel("Health", widgets.Strong), widgets.Grow(gauge), widgets.Row(3, now, caption("of"), most))
	s.onShow(func() {
		c := s.hero.Record.State
		health := c.Momentum.Health
		now.Set(words.Number(health.Now))
		desk.Explain(most, "Maximum Health", tally.Of("As entered under Spells and resources", health.Most))
		gauge.Set(float64(health.Now) / float64(max(1, health.Most)))
		widgets.Reveal(c.HasHealth(), view)
	})
	return view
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

func (s *Screen) newSpirit() fyne.CanvasObject {
	p := s.newPoolCard(widgets.Spirit)
	spend := func(n int) action.Action { return action.SpendSpirit{Amount: n} }
	p.amount.OnEnter = func() { p.apply(spend) }
	controls := widgets.Flow(widgets.SmallGap, p.amount, p.button("Spend", spend),
		p.button("Recover", func(n int) action.Action { return action.RecoverSpirit{Amount: n} }))
	ensoul := widgets.Flow(0, s.button("Give it a soul", action.Ensoul{}))
	s.onShow(func() {
		sheet := s.hero.Sheet
		soul, remark := sheet.Character.HasSoul(), ""
		switch {
		case !soul:
			remark = "An Awakened Construct has none. With a soul it becomes Living, and gains them all in arrears."
		case sheet.Fatigued():
			remark = "Spiritually fatigued, but able to act."
		case len(sheet.Remarks) > 0:
			remark = sheet.Remarks[0]
		}
		p.show(sheet.Spirit, remark)
		widgets.Reveal(soul, p.figures, p.gauge, controls)
		widgets.Reveal(!soul, ensoul)
	})
	return widgets.Card(p.head(), controls, p.remark, ensoul)
}
