package heroview

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// rolls is the saves, checks and attacks, and what the player says about the next one.
type rolls struct {
	panel                   *Panel
	modifier, target, armor *widgets.Entry
	ticked                  []ruleset.TraitID
}

func (p *Panel) newRolls() *rolls {
	r := &rolls{panel: p, modifier: widgets.NewNumberEntry(""), target: widgets.NewNumberEntry(""), armor: widgets.NewNumberEntry("")}
	r.modifier.PlaceHolder, r.target.PlaceHolder, r.armor.PlaceHolder = "+0", words.Number(sheet.UsualCheckTarget), "?"
	for _, field := range []*widgets.Entry{r.modifier, r.target, r.armor} {
		field.OnTyped = func(string) { p.show() }
	}
	p.onReset(func() { r.reset() })
	return r
}

// reset forgets what held for one roll only. A foe's armor class lasts.
func (r *rolls) reset() {
	r.ticked = nil
	r.modifier.Set("")
	r.target.Set("")
}

// typed reads a field where blank means the usual.
func typed(field *widgets.Entry) (int, error) {
	if strings.TrimSpace(field.Text) == "" {
		return 0, nil
	}
	return words.ParseNumber(field.Text)
}

func (r *rolls) circumstances(on ruleset.Stat) (c action.Circumstances) {
	c.Modifier, _ = typed(r.modifier) // A mistake blocks the buttons.
	for _, situation := range r.panel.hero.Sheet.Situations(on) {
		if slices.Contains(r.ticked, situation.Trait) && !situation.Used {
			c.Ticks = append(c.Ticks, situation.Trait)
		}
	}
	return c
}

// offer readies a button for a roll, with its chance and its sum.
func (r *rolls) offer(button *widgets.Button, label string, a action.Action, test character.Test, reads ...*widgets.Entry) {
	p := r.panel
	p.offer(button, label, a)
	button.OnTapped = func() {
		r.reset()
		p.do(a)
	}
	sum := "d20" + test.Modifiers.Terms()
	button.SetAside("")
	if test.Target != 0 {
		sum += " against " + words.Number(test.Target)
		button.SetAside(words.Percent(odds.PassFor(p.hero.Record.State, test)))
	}
	if test.Kind == character.AttackTest {
		sum += ". Damage " + test.Damage.String() + test.DamageModifiers.Terms()
	}
	button.Hint(test.Name() + ": " + sum + ".")
	for _, field := range append(reads, r.modifier) {
		if _, err := typed(field); err != nil {
			button.Block(words.Sentence(err))
		}
	}
}

func (r *rolls) newSaves() fyne.CanvasObject {
	p, saves := r.panel, widgets.Flow(widgets.SmallGap)
	for _, save := range character.Saves() {
		button := widgets.NewButton("", nil)
		saves.Add(button)
		p.onShow(func() {
			a := action.Save{Save: save, Circumstances: r.circumstances(ruleset.Saves)}
			test := a.Test(p.hero.Sheet)
			r.offer(button, fmt.Sprintf("%s %d+", save.Name(), test.Target), a, test)
		})
	}
	told := widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, save := range character.Saves() {
			for _, verdict := range []character.Verdict{character.Passed, character.Failed} {
				items = append(items, fyne.NewMenuItem(fmt.Sprintf("%s save %s", save.Name(), verdict), func() {
					p.do(action.Save{Save: save, Verdict: verdict})
				}))
			}
		}
		return items
	})
	told.Hint("For a table that saves another way: enter a save as passed or failed.")
	p.onShow(func() { p.guard(told, action.Save{Save: character.Dodge}) })
	saves.Add(told)
	return lineOf(view.Caption("Save"), widgets.Column(2, saves, r.newTicks(ruleset.Saves)))
}

// newTicks lists the situations that can change rolls on some stats.
func (r *rolls) newTicks(stats ...ruleset.Stat) fyne.CanvasObject {
	var situations []sheet.Situation
	checks := widgets.NewRepeat(widgets.Column(0), func(i int) (*widgets.Check, fyne.CanvasObject) {
		check := widgets.NewCheck("", func(ticked bool) {
			id := situations[i].Trait
			r.ticked = slices.DeleteFunc(r.ticked, func(other ruleset.TraitID) bool { return other == id })
			if ticked {
				r.ticked = append(r.ticked, id)
			}
			r.panel.show()
		})
		check.Label.Restyle(widgets.Small.In(widgets.Plain))
		return check, check.View
	})
	r.panel.onShow(func() {
		situations = nil
		for _, on := range stats {
			for _, next := range r.panel.hero.Sheet.Situations(on) {
				if !next.Used && !slices.ContainsFunc(situations, func(have sheet.Situation) bool { return have.Trait == next.Trait }) {
					situations = append(situations, next)
				}
			}
		}
		for i, check := range checks.Take(len(situations)) {
			check.Label.Set(fmt.Sprintf("%s %s, %s", situations[i].Name, words.Signed(situations[i].Amount), situations[i].When))
			check.Set(slices.Contains(r.ticked, situations[i].Trait))
		}
	})
	return checks.View
}

func (r *rolls) newTab() fyne.CanvasObject {
	p, checks := r.panel, widgets.Flow(widgets.SmallGap)
	for _, on := range sheet.Checkable() {
		button, label := widgets.NewButton("", nil), on.Short()
		if on == ruleset.Sight {
			label = sheet.CheckName(on)
		}
		checks.Add(button)
		p.onShow(func() {
			a := action.MakeCheck{On: on, Circumstances: r.circumstances(on)}
			a.Target, _ = typed(r.target)
			r.offer(button, label, a, a.Test(p.hero.Sheet), r.target)
		})
	}
	field := func(name string, entry *widgets.Entry) fyne.CanvasObject {
		return widgets.Row(widgets.SmallGap, view.Caption(name), entry)
	}
	return widgets.Column(8,
		lineOf(view.Caption("Attack"), r.newAttacks()),
		lineOf(view.Caption("Check"), widgets.Column(2, checks, r.newTicks(sheet.Checkable()...))),
		widgets.Rule(),
		widgets.Flow(widgets.Gap, field("Next roll's modifier", r.modifier), field("Check target", r.target), field("Foe's armor class", r.armor)))
}

func (r *rolls) newAttacks() fyne.CanvasObject {
	p, buttons := r.panel, view.NewButtons(widgets.Flow(widgets.SmallGap))
	add := widgets.NewButton("Add a weapon…", func() { p.editWeapon(character.Weapon{}) })
	p.onShow(func() {
		weapons := p.hero.Record.State.Weapons
		for i, button := range buttons.Take(len(weapons)) {
			a := action.Attack{Weapon: weapons[i].Name, Modifier: r.circumstances("").Modifier}
			a.ArmorClass, _ = typed(r.armor)
			test := a.Test(p.hero.Sheet)
			r.offer(button, words.Shorten(a.Weapon, 24)+" "+words.Signed(test.Modifiers.Total()), a, test, r.armor)
			if test.Target == 0 {
				button.SetAside(words.Shorten(p.hero.Sheet.Damage(weapons[i]), 16))
			}
		}
		widgets.Reveal(len(weapons) == 0, add)
	})
	return widgets.Stack(buttons.View, widgets.Flow(0, add))
}

// Rolls is the attacks and checks.
func (p *Panel) Rolls() fyne.CanvasObject { return p.rolls.newTab() }
