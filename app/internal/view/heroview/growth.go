package heroview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// gainLevel takes the step, and shows the level once its last die is in.
func (p *Panel) gainLevel(a action.LevelUp) error {
	hero, before, written := p.hero, p.hero.Sheet, p.hero.Record.Written
	if err := hero.Do(a); err != nil {
		return err
	}
	waiting := true
	follow := func() {
		c, entries := hero.Record.State, hero.Record.Journal
		if !waiting || p.hero != hero || len(c.Agenda) > 0 {
			return
		}
		waiting = false
		at := slices.IndexFunc(entries, func(entry journal.Entry) bool { return entry.Number > written && entry.Kind == journal.GrowthKind })
		if at >= 0 && len(c.Levels) > len(before.Character.Levels) {
			// The form that asked for the level closes first.
			p.ui.Promptly(func() { p.showLevel(before, entries[at]) })
		}
	}
	if follow(); waiting {
		p.onShow(follow)
	}
	return nil
}

// showLevel is the scene of a new level: what it gave, over the pick that it offers.
func (p *Panel) showLevel(before sheet.Sheet, entry journal.Entry) {
	after := p.hero.Sheet
	class := after.Rules.Class(after.Character.Levels[len(after.Character.Levels)-1].Class)
	face, die := view.NewFace(p.ui, 84), widgets.NewDie(76)
	face.Show(view.LikenessOf(p.hero.Document, after))
	die.Set(entry.Die().Sides, entry.Die().Face)
	widgets.Reveal(entry.Die().Face > 0, die)
	headline := widgets.NewText(fmt.Sprint(class.Name, " ", after.Character.LevelIn(class.ID)), widgets.Banner)
	working := widgets.Column(0, headline, view.Small(entry.Detail).Lines(4))
	tiles := widgets.Flow(widgets.SmallGap)
	for _, gained := range levelGains(before, after, after) {
		if gained.after != gained.before {
			tiles.Add(gained.tile())
		}
	}
	banner := widgets.NewPanel(widgets.Lit)
	banner.Outline(widgets.GoldFill)
	head := widgets.Row(2*widgets.Gap, face.Avatar, widgets.Grow(working), die)
	p.offerPick(p.hero.Name()+" gains a level", widgets.Pad(0, 2, banner.Holding(head, tiles)))
	if !p.ui.Session.OwnDice && !p.ui.Session.PlayersCall {
		die.Tumble(0, nil)
	}
}

// gain is one thing that a level can change, in the ink of its kind.
type gain struct {
	name, before, after string
	ink                 widgets.Ink
	// by is how much a maximum rises, at the least.
	by int
}

func (g gain) tile() fyne.CanvasObject {
	figure, name := g.after, g.name+", was "+g.before
	if g.by > 0 {
		figure, name = words.Signed(g.by), g.name+", now "+g.after
	}
	return widgets.PaddedCard(widgets.Gap, 4, widgets.Column(0, widgets.NewLabel(figure, widgets.Large.In(g.ink)), view.Caption(name)))
}

// levelGains sets a sheet beside the worst and the best that a level can make of it.
func levelGains(before, low, high sheet.Sheet) (gains []gain) {
	add := func(name string, ink widgets.Ink, applies bool, by int, read func(sheet.Sheet) string) {
		after := read(low)
		if read(high) != after {
			after += " to " + read(high)
		}
		if applies {
			gains = append(gains, gain{name, read(before), after, ink, by})
		}
	}
	maximum := func(name string, ink widgets.Ink, applies bool, read func(sheet.Sheet) int) {
		add("Maximum "+name, ink, applies, read(low)-read(before), func(s sheet.Sheet) string { return words.Number(read(s)) })
	}
	c := before.Character
	maximum(before.Body.Name(), widgets.Harm, true, func(s sheet.Sheet) int { return s.Body.Max.Total() })
	maximum("spirit points", widgets.Spirit, c.HasSoul(), func(s sheet.Sheet) int { return s.Spirit.Max.Total() })
	add("Spell slots", widgets.Spirit, c.Momentum.SlotsGrow && c.Momentum.Caster.HasSlots(), 0, func(s sheet.Sheet) string {
		return words.Numbers(s.Character.Momentum.SlotCounts())
	})
	add("Valor", widgets.Gold, before.MaxValor != nil, 0, func(s sheet.Sheet) string {
		return fmt.Sprintf("%d of %d", s.Character.Valor.Points, s.MaxValor.Total())
	})
	add("Attack", widgets.Good, before.Attack.Total() != low.Attack.Total(), 0, func(s sheet.Sheet) string { return words.Signed(s.Attack.Total()) })
	for _, save := range before.Saves() {
		target := func(s sheet.Sheet) string { return words.Number(s.SaveTarget(save).Total()) }
		add(before.SaveName(save)+" save", widgets.Good, target(before) != target(low), 0, target)
	}
	add("Survival die", widgets.Gold, before.SurvivalDie > 0, 0, func(s sheet.Sheet) string { return fmt.Sprintf("d%d", s.SurvivalDie) })
	add("Weight, in pounds gained", widgets.Plain, len(before.Rolled(kit.WeightPerLevel)) > 0, 0, func(s sheet.Sheet) string {
		return words.Number(s.Character.Weight + s.Character.WeightGained - c.Weight)
	})
	return gains
}
