package solo

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/kit"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newHeroCard is the hero at a glance, with whoever goes with them.
func (s *Screen) newHeroCard() fyne.CanvasObject {
	const marksHeight = 30
	face, name, career := view.NewFace(s.ui, 40), widgets.NewText("", widgets.Heading.In(widgets.Plain)).Lines(1), view.Small("").Lines(2)
	pips, held, state := widgets.NewPips(17), view.Caption(""), widgets.NewBadge()
	level, coins := widgets.NewButton("Level up!", s.panel.AskLevel).As(widgets.Valorous).Snug(), widgets.NewLabel("", widgets.Small.In(widgets.Gold))
	shop := widgets.NewTile("", s.panel.AskGear)
	supplies := view.Small("").Lines(1)
	s.onShow(func() {
		hero := s.hero.Sheet
		described, progress := valor.Describe(hero), hero.Progress()
		face.Show(view.LikenessOf(s.hero.Document, hero))
		name.Set(hero.Name())
		career.Set(hero.Classes + " · " + words.Thousands(progress.Now) + view.Unless(progress.Next == 0, " of "+words.Thousands(progress.Next)))
		pips.Set(described.Valor.Current, max(1, described.Valor.Current, described.Valor.Max.Total()))
		held.Set(count(described.Valor))
		widgets.Reveal(described.HasValor, pips, held)
		state.Say(hero.Condition(), view.StateInk(hero.Status, hero.Character.InDanger))
		widgets.Reveal(progress.Reached() && !hero.Character.Dead, level)
		shut := view.Problem(s.campaign.State().CheckHaven())
		shop.Block(shut)
		coins.Set(words.Shorten(cmp.Or(hero.CoinsAs(roughly), "No coins"), 16) + words.When(shut == "", " · Shop"))
		shop.Hint(words.Joined("\n", hero.CoinsAs(kit.Coins.Describe), "Buy gear, animals and help."))
		supplies.Set(s.supplies())
	})
	head := widgets.Row(8, face.Avatar, widgets.Grow(widgets.Column(0, widgets.Row(4, widgets.Grow(name), pips), widgets.TopRow(4, widgets.Grow(career), held))))
	marks := widgets.Level(marksHeight, widgets.Row(4, state.View, widgets.Grow(s.panel.Marks()), s.panel.PickButton(), level))
	return view.TightCard(head, s.newVitals(), marks, widgets.Row(8, widgets.Grow(supplies), shop.Under(2, 1, coins)), s.newCompanions(), s.panel.Animals())
}

// roughly is what some coins are worth, in whole coins of the dearest metal that they come to.
func roughly(coins kit.Coins) string {
	for _, one := range []kit.Coins{{Gold: 1}, {Silver: 1}} {
		if whole := coins.Worth() / one.Worth(); whole > 0 {
			return one.Times(whole).Describe()
		}
	}
	return coins.Describe()
}

func count(pool valor.Pool) string { return pool.Count("/") + " " + pool.Name }

func (s *Screen) newVitals() fyne.CanvasObject {
	type meter struct {
		count *widgets.Text
		bar   *widgets.Segments
	}
	meters := widgets.NewRepeat(widgets.Spread(10), func(int) (meter, fyne.CanvasObject) {
		m := meter{widgets.NewLabel("", widgets.Caption), widgets.NewSegments(8, 0)}
		return m, widgets.Column(2, m.count, m.bar)
	})
	s.onShow(func() {
		described := valor.Describe(s.hero.Sheet)
		for i, meter := range meters.Take(len(described.Vitals)) {
			pool, ink := described.Vitals[i], widgets.HarmFill
			if i >= len(described.Body) {
				ink = widgets.Spirit
			}
			share := min(1, max(0, view.Share(pool)))
			meter.count.Set(count(pool))
			meter.bar.Set(widgets.Segment{Share: share, Ink: ink}, widgets.Segment{Share: 1 - share})
		}
	})
	return meters.View
}

// newCompanions is a line for each other member, who takes the lead when it is pressed.
func (s *Screen) newCompanions() fyne.CanvasObject {
	type line struct {
		tile         *widgets.Tile
		name, points *widgets.Text
	}
	lines := widgets.NewRepeat(widgets.Column(0), func(int) (line, fyne.CanvasObject) {
		l := line{widgets.NewTile("", nil), widgets.NewText("", widgets.Strong).Lines(1), view.Caption("")}
		l.tile.Hint("Show their sheet.")
		return l, l.tile.Under(2, 1, widgets.Row(4, widgets.Grow(l.name), l.points))
	})
	s.onShow(func() {
		others := slices.DeleteFunc(s.campaign.Present(), func(c *session.Character) bool { return c == s.hero })
		for i, line := range lines.Take(len(others)) {
			line.name.Set(others[i].Name())
			line.points.Set(valor.Describe(others[i].Sheet).Body[0].Count(" of "))
			line.tile.OnTapped = func() { s.lead(others[i]) }
		}
	})
	return lines.View
}

func (s *Screen) lead(c *session.Character) {
	s.hero = c
	s.played(c)
	s.Changed()
}

// newSheet is all the character's parts, with the checks and saves first.
func (s *Screen) newSheet() fyne.CanvasObject {
	p := s.panel
	numbers := view.Scrolled(p.Attributes(), p.ValorHead(), p.ValorButtons(), p.Body(), p.Chips(), p.Purchases(), p.Spirit(), p.Numbers(), p.Purse(), p.Experience())
	tabs, add := p.Tabs(heroview.Plain("Numbers", numbers), p.Actions(), p.Skills(), p.Gear(), p.Status(), p.Story(), p.Notebook())
	return widgets.Column(4, widgets.Pad(10, 0, widgets.TopRow(0, widgets.Grow(tabs.Bar), add)), tabs.Pages)
}
