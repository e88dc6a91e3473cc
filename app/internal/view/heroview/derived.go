package heroview

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// explainDerived shows one of the rule set's numbers with its formula and its effects.
func explainDerived(figure *widgets.Figure, s sheet.Sheet, number sheet.Derived) {
	figure.SetLater(number.Name, number.Figure(), func() (terms []widgets.Term) {
		for _, part := range number.Parts {
			terms = append(terms, widgets.Term{Source: words.Capital(part.Source), Amount: words.Signed(part.Amount)})
		}
		if working := s.Working(number); working != "" {
			terms[0] = widgets.Term{Source: "Formula", Amount: words.Fraction(float64(number.Parts[0].Amount) + number.Fraction), Working: working}
		}
		return terms
	})
}

// Derived is the rule set's numbers. One that can be checked makes its check when pressed.
func (p *Panel) Derived() fyne.CanvasObject {
	type cell struct {
		tile   *widgets.Tile
		name   *widgets.Text
		figure *widgets.Figure
	}
	cells := widgets.NewRepeat(widgets.Grid(2, 110, 4), func(int) (cell, fyne.CanvasObject) {
		c := cell{widgets.NewTile(widgets.Raised, nil), view.Small("").Lines(1), widgets.NewFigure(widgets.Strong)}
		return c, c.tile.Under(6, 1, widgets.Row(4, widgets.Grow(c.name), c.figure))
	})
	p.onShow(func() {
		s := p.hero.Sheet
		// The others stand with the load, or with the points.
		numbers := slices.DeleteFunc(slices.Clone(s.Numbers), func(n sheet.Derived) bool { return !n.Check && (n.BesideLoad || n.IsPool()) })
		widgets.Reveal(len(numbers) > 0, cells.View)
		for i, c := range cells.Take(len(numbers)) {
			number := numbers[i]
			c.name.Set(number.Name)
			explainDerived(c.figure, s, number)
			c.tile.OnTapped = func() { p.ui.Tell(number.Name + " is not rolled. " + s.Working(number)) }
			c.tile.Hint(number.Text)
			if number.Check {
				plan := p.rolls.planCheck(number.ID)
				c.tile.OnTapped = func() { p.rolls.take(plan) }
				c.tile.Hint(plan.hint + " " + plan.aside)
			}
			c.figure.OnTapped = c.tile.OnTapped
		}
	})
	return cells.View
}

// newPools is a line for each of the rule set's pools.
func (p *Panel) newPools() fyne.CanvasObject {
	type line struct {
		name, left          *widgets.Text
		most                *widgets.Figure
		whole, half, regain *widgets.Button
	}
	button := func() *widgets.Button { return widgets.NewButton("", nil).Snug() }
	lines := widgets.NewRepeat(widgets.Column(4), func(int) (line, fyne.CanvasObject) {
		l := line{widgets.NewText("", widgets.Strong).Lines(1), widgets.NewLabel("", widgets.Strong), widgets.NewFigure(widgets.Small), button(), button(), button()}
		return l, widgets.Row(3, widgets.Grow(l.name), l.left, view.Caption("of"), l.most, l.whole, l.half, l.regain)
	})
	p.onShow(func() {
		s := p.hero.Sheet
		pools := s.Pools()
		widgets.Reveal(len(pools) > 0, lines.View)
		for i, l := range lines.Take(len(pools)) {
			pool := pools[i]
			l.name.Set(pool.Name)
			l.left.Set(words.Fraction(pool.Left()))
			explainDerived(l.most, s, pool)
			p.offer(l.whole, "−1", action.SpendPool{Pool: string(pool.ID), Points: 1})
			p.offer(l.half, "−½", action.SpendPool{Pool: string(pool.ID), Points: 0.5})
			p.offer(l.regain, "+1", action.SpendPool{Pool: string(pool.ID), Points: 1, Regain: true})
			widgets.Reveal(pool.Halves, l.half)
		}
	})
	return lines.View
}

// newLoadLimits is what the rule set puts beside the load.
func (p *Panel) newLoadLimits() fyne.CanvasObject {
	type limit struct {
		name   *widgets.Text
		figure *widgets.Figure
	}
	limits := widgets.NewRepeat(widgets.Flow(4), func(int) (limit, fyne.CanvasObject) {
		l := limit{view.Caption(""), widgets.NewFigure(widgets.Small.In(widgets.Plain))}
		return l, widgets.Row(4, l.name, l.figure)
	})
	p.onShow(func() {
		s := p.hero.Sheet
		numbers := slices.DeleteFunc(slices.Clone(s.Numbers), func(n sheet.Derived) bool { return !n.BesideLoad })
		widgets.Reveal(len(numbers) > 0, limits.View)
		for i, l := range limits.Take(len(numbers)) {
			l.name.Set(numbers[i].Name)
			explainDerived(l.figure, s, numbers[i])
		}
	})
	return limits.View
}
